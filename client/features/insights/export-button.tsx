import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from './export-button.module.css';

interface ExportButtonProps {
  /** Where the files are, such as `/api/plays`. */
  folder: string;
  files: readonly { name: string; label: string; about: string }[];
  search: string;
}

export function ExportButton({ folder, files, search }: ExportButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" icon={Download} onClick={() => setOpen(true)}>
        Export CSV
      </Button>
      {isOpen && (
        <Dialog title="Export CSV" onDismiss={() => setOpen(false)}>
          {files.map(({ name, label, about }) => (
            <div key={name} className={styles.export}>
              <LinkButton
                icon={Download}
                to={`${folder}/${name}.csv?${search}`}
                reloadDocument
                download
              >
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
