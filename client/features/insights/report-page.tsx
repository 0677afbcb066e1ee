import { Download, RefreshCw } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import type { Loaded } from '#client/data/use-api.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { msg, type Message as Wording } from '#shared/core/message.ts';
import styles from './report-page.module.css';

export const LOAD_FAILED = msg('The report could not be loaded.');

interface ExportFile {
  url: string;
  label: Wording;
  about: Wording;
}

interface ReportPageProps {
  title: string;
  subtitle: string;
  state: Loaded<unknown>;
  /** Why the filters ask for no report. */
  fault?: string;
  filters: ReactNode;
  /** What can be downloaded. False if the report is empty. */
  files: ExportFile[] | false;
  /** The report, once there is one. */
  children: ReactNode;
}

export function ReportPage(props: ReportPageProps): ReactElement {
  const { title, subtitle, state, fault, filters, files, children } = props;
  const { data: report, error, isLoading, reload } = state;
  const problem = fault ?? error;
  const isShown = !problem && report !== undefined;
  return (
    <OwnerPage title={title}>
      <div className={styles.head}>
        <div>
          <h1>{title}</h1>
          <p>{subtitle}</p>
        </div>
        <div className={styles.actions}>
          <Button icon={RefreshCw} busy={isLoading} onClick={reload}>
            {error ? t('Try again') : t('Refresh')}
          </Button>
          {isShown && files && <ExportButton files={files} />}
        </div>
      </div>
      <div className={styles.filters}>{filters}</div>
      {problem && <Message tone="error">{problem}</Message>}
      {isLoading && !isShown && <Spinner label={t('Loading the report')} />}
      {isShown && (
        <div className={styles.report} aria-busy={isLoading}>
          {children}
        </div>
      )}
    </OwnerPage>
  );
}

function ExportButton({ files }: { files: ExportFile[] }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" icon={Download} onClick={() => setOpen(true)}>
        {t('Export CSV')}
      </Button>
      {isOpen && (
        <Dialog title={t('Export CSV')} onDismiss={() => setOpen(false)}>
          {files.map(({ url, label, about }) => (
            <div key={url} className={styles.export}>
              <LinkButton icon={Download} to={url} reloadDocument download>
                {t(label)}
              </LinkButton>
              <p className="note">{t(about)}</p>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
