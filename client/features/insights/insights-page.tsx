import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useNow } from '#client/data/use-now.ts';
import { RETENTION_DAYS } from '#shared/reports/plays/limits.ts';
import type { PlayReport } from '#shared/reports/plays/report.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import { ExportButton } from './export-button.tsx';
import { Filters } from './filters.tsx';
import { ReportPage } from './report-page.tsx';
import { Report } from './report.tsx';
import { useSelection } from './selection.ts';
import { useReport } from './use-report.ts';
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
];

export function InsightsPage(): ReactElement {
  const { timeZone } = useUser();
  const selection = useSelection(localDateAt(useNow(), timeZone));
  const { search, fault } = selection;
  const state = useReport<PlayReport>(search && `/api/plays?${search}`);
  const { report, error } = state;
  const hasPlays = report !== undefined && report.items.length > 0;

  return (
    <ReportPage
      title="Insights"
      subtitle={
        report && !fault && !error ? `Proof of play, ${rangeInWords(report)}` : 'Proof of play'
      }
      state={state}
      fault={fault}
      filters={<Filters selection={selection} report={report} />}
      exportButton={
        search && hasPlays && <ExportButton folder="/api/plays" files={EXPORTS} search={search} />
      }
    >
      {report && <Report report={report} />}
    </ReportPage>
  );
}
