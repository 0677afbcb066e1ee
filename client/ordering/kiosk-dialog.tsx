import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from './kiosk-dialog.module.css';
import { KeyboardPlace } from './typing/keyboard-place.tsx';

interface KioskDialogProps extends Omit<ComponentProps<typeof Dialog>, 'size'> {
  isWide?: boolean;
  /** Stays in view while the rest scrolls. */
  footer?: ReactNode;
}

export function KioskDialog(props: KioskDialogProps): ReactElement {
  const { isWide, footer, children, ...dialog } = props;
  const { t } = useLook();
  return (
    <Dialog {...dialog} closeLabel={t('Close')}>
      <KeyboardPlace>
        <div className={clsx(styles.body, isWide && styles.wide)}>{children}</div>
      </KeyboardPlace>
      {footer && <div className={styles.footer}>{footer}</div>}
    </Dialog>
  );
}
