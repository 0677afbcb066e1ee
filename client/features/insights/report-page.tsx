import { Download, RefreshCw } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { NavLink } from 'react-router';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import type { Loaded } from '#client/data/use-api.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { SALES_PATH } from '#shared/protocol/pages.ts';
import styles from './report-page.module.css';

export const LOAD_FAILED = 'The report could not be loaded.';

interface ExportFile {
  url: string;
  label: string;
  about: string;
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
            {error ? 'Try again' : 'Refresh'}
          </Button>
          {isShown && files && <ExportButton files={files} />}
        </div>
      </div>
      <nav className={styles.tabs} aria-label="Reports">
        <NavLink to="/insights" end>
          Proof of play
        </NavLink>
        <NavLink to={SALES_PATH}>Sales</NavLink>
      </nav>
      <div className={styles.filters}>{filters}</div>
      {problem && <Message tone="error">{problem}</Message>}
      {isLoading && !isShown && <Spinner label="Loading the report" />}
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
        Export CSV
      </Button>
      {isOpen && (
        <Dialog title="Export CSV" onDismiss={() => setOpen(false)}>
          {files.map(({ url, label, about }) => (
            <div key={url} className={styles.export}>
              <LinkButton icon={Download} to={url} reloadDocument download>
                {label}
              </LinkButton>
              <p className="note">{about}</p>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
