import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from './export-button.module.css';

interface ExportButtonProps {
  files: readonly { url: string; label: string; about: string }[];
}

export function ExportButton({ files }: ExportButtonProps): ReactElement {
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
              <p>{about}</p>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
