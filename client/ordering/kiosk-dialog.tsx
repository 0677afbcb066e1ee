import type { ComponentProps, ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from './kiosk-dialog.module.css';

export function KioskDialog({ children, ...props }: ComponentProps<typeof Dialog>): ReactElement {
  const { t } = useLook();
  return (
    <Dialog {...props} closeLabel={t('Close')}>
      <div className={styles.body}>{children}</div>
    </Dialog>
  );
}
