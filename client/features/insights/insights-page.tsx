import type { ReactElement } from 'react';
import { urlOf } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { RETENTION_DAYS } from '#shared/reports/plays/limits.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import { ExportButton } from './export-button.tsx';
import { Filters } from './filters.tsx';
import { LOAD_FAILED, ReportPage } from './report-page.tsx';
import { Report } from './report.tsx';
import { useSelection } from './selection.ts';
import { rangeInWords } from './wording.ts';

const EXPORTS = [
  {
    name: 'daily-totals',
    label: 'Daily totals',
    about: 'Plays and screen time for each item, screen and day.',
  },
  {
    name: 'every-play',
    label: 'Every play',
    about: `When each play began and how long it lasted. Kept for ${RETENTION_DAYS} days.`,
  },
] as const;

export function InsightsPage(): ReactElement {
  const { timeZone } = useUser();
  const selection = useSelection(localDateAt(useNow(), timeZone));
  const { query, fault } = selection;
  const state = useApi('GET /api/plays', { query, enabled: !fault, failureMessage: LOAD_FAILED });
  const { data: report, error } = state;
  const hasPlays = report !== undefined && report.items.length > 0;
  const files = EXPORTS.map((file) => ({
    ...file,
    url: urlOf(`GET /api/plays/${file.name}.csv`, { query }),
  }));

  return (
    <ReportPage
      title="Insights"
      subtitle={
        report && !fault && !error ? `Proof of play, ${rangeInWords(report)}` : 'Proof of play'
      }
      state={state}
      fault={fault}
      filters={<Filters selection={selection} report={report} />}
      exportButton={hasPlays && <ExportButton files={files} />}
    >
      {report && <Report report={report} />}
    </ReportPage>
  );
}
