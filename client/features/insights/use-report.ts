import { useEffect, useState } from 'react';
import { explain, request } from '#client/data/http.ts';

interface Outcome<Report> {
  /** The latest to have loaded, which may be for an earlier query. */
  report?: Report;
  error?: string;
}

export interface ReportState<Report> extends Outcome<Report> {
  isLoading: boolean;
  reload: () => void;
}

export function useReport<Report>(path: string | undefined): ReportState<Report> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Report> & { asked?: string }>({});
  const asked = `${attempt} ${path}`;

  useEffect(() => {
    if (!path) return undefined;
    let isWanted = true;
    request<Report>('GET', path).then(
      (report) => isWanted && setOutcome({ asked, report }),
      (cause: unknown) => {
        const error = explain(cause, 'The report could not be loaded.');
        if (isWanted) setOutcome(({ report }) => ({ asked, report, error }));
      },
    );
    return () => {
      isWanted = false;
    };
  }, [path, asked]);

  const isCurrent = outcome.asked === asked;
  return {
    report: outcome.report,
    error: isCurrent ? outcome.error : undefined,
    isLoading: path !== undefined && !isCurrent,
    reload: () => setAttempt(attempt + 1),
  };
}
