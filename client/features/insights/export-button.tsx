import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, LinkButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { RETENTION_DAYS } from '#shared/plays/limits.ts';
import styles from './export-button.module.css';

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

export function ExportButton({ search }: { search: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" icon={Download} onClick={() => setOpen(true)}>
        Export CSV
      </Button>
      {isOpen && (
        <Dialog title="Export CSV" onDismiss={() => setOpen(false)}>
          {EXPORTS.map(({ name, label, about }) => (
            <div key={name} className={styles.export}>
              <LinkButton
                icon={Download}
                to={`/api/plays/${name}.csv?${search}`}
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
