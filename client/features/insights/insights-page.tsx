import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUser } from '#client/lib/session.ts';
import { useNow } from '#client/lib/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { Message } from '#client/ui/message.tsx';
import { OwnerPage } from '#client/ui/owner-page.tsx';
import { Spinner } from '#client/ui/spinner.tsx';
import { localDateAt } from '#shared/schedule/zone.ts';
import { ExportButton } from './export-button.tsx';
import { Filters } from './filters.tsx';
import styles from './insights-page.module.css';
import { Report } from './report.tsx';
import { useSelection } from './selection.ts';
import { useReport } from './use-report.ts';
import { rangeInWords } from './wording.ts';

export function InsightsPage(): ReactElement {
  const { timeZone } = useUser();
  const selection = useSelection(localDateAt(useNow(), timeZone));
  const { search, fault, range } = selection;
  const { report, error, isLoading, reload } = useReport(search);
  const shown = error || fault ? undefined : report;

  return (
    <OwnerPage title="Insights">
      <div className={styles.page}>
        <div className={styles.head}>
          <div>
            <h1>Insights</h1>
            <p>Proof of play{!fault && `, ${rangeInWords(range)}`}</p>
          </div>
          <div className={styles.actions}>
            <Button icon={RefreshCw} busy={isLoading} onClick={reload}>
              {error ? 'Try again' : 'Refresh'}
            </Button>
            {search && shown && shown.items.length > 0 && <ExportButton search={search} />}
          </div>
        </div>
        <Filters selection={selection} choices={report?.choices} />
        {(fault ?? error) && <Message tone="error">{fault ?? error}</Message>}
        {isLoading && !shown && <Spinner label="Loading the report" />}
        {shown && (
          <div className={styles.report} aria-busy={isLoading}>
            <Report report={shown} />
          </div>
        )}
      </div>
    </OwnerPage>
  );
}
