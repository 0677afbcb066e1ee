import { useEffect, useState } from 'react';
import { explain, request } from '#client/lib/http.ts';
import type { PlayReport } from '#shared/plays/report.ts';

interface Outcome {
  /** The latest to have loaded, which may be for an earlier query. */
  report?: PlayReport;
  error?: string;
}

export interface ReportState extends Outcome {
  isLoading: boolean;
  reload: () => void;
}

export function useReport(search: string | undefined): ReportState {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome & { asked?: string }>({});
  const asked = `${attempt} ${search}`;

  useEffect(() => {
    if (!search) return undefined;
    let isWanted = true;
    request<PlayReport>('GET', `/api/plays?${search}`).then(
      (report) => isWanted && setOutcome({ asked, report }),
      (cause: unknown) => {
        const error = explain(cause, 'The report could not be loaded.');
        if (isWanted) setOutcome(({ report }) => ({ asked, report, error }));
      },
    );
    return () => {
      isWanted = false;
    };
  }, [search, asked]);

  const isCurrent = outcome.asked === asked;
  return {
    report: outcome.report,
    error: isCurrent ? outcome.error : undefined,
    isLoading: search !== undefined && !isCurrent,
    reload: () => setAttempt(attempt + 1),
  };
}
