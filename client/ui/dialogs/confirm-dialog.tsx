import type { ReactElement, ReactNode } from 'react';
import { Button } from '../buttons/button.tsx';
import { t } from '../language/t.ts';
import styles from './dialog.module.css';
import { Dialog } from './dialog.tsx';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  cancelLabel: string;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks before something is lost. The safe answer has the focus. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  return (
    <Dialog title={props.title} onDismiss={props.onCancel}>
      <div className={styles.body}>
        <p className={styles.question}>{props.children}</p>
        <div className={styles.actions}>
          <Button data-autofocus onClick={props.onCancel}>
            {props.cancelLabel}
          </Button>
          <Button variant="danger" onClick={props.onConfirm}>
            {props.confirmLabel}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Asks before a form is closed with something typed in it. */
export function DiscardDialog(
  props: Pick<ConfirmDialogProps, 'onConfirm' | 'onCancel'>,
): ReactElement {
  return (
    <ConfirmDialog
      title={t('Discard your changes?')}
      confirmLabel={t('Discard')}
      cancelLabel={t('Keep editing')}
      {...props}
    >
      {t('What you entered here has not been saved.')}
    </ConfirmDialog>
  );
}
