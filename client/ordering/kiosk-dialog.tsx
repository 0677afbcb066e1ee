import type { ComponentProps, ReactElement } from 'react';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from './kiosk-dialog.module.css';

export function KioskDialog({ children, ...props }: ComponentProps<typeof Dialog>): ReactElement {
  return (
    <Dialog {...props}>
      <div className={styles.body}>{children}</div>
    </Dialog>
  );
}
