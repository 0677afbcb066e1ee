import type { ReactElement, ReactNode } from 'react';
import { useAction } from '#client/lib/use-action.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import styles from './form-dialog.module.css';
import { Form, type ReadField } from './form.tsx';
import { Message } from './message.tsx';

export interface Closable {
  onClose: () => void;
}

interface FormDialogProps extends Closable {
  title: string;
  submitLabel: string;
  isDangerous?: boolean;
  /** The dialog closes when this succeeds, and otherwise shows why it did not. */
  onSubmit: (read: ReadField) => Promise<unknown>;
  /** For a failure that is not the user's to fix. */
  failureMessage?: string;
  children: ReactNode;
}

/** A few fields and one action. */
export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, submitLabel, isDangerous, onSubmit, onClose, failureMessage, children } = props;
  const { busy, error, run } = useAction();
  return (
    <Dialog title={title} onDismiss={onClose}>
      <div className={styles.body}>
        <Form onSubmit={(read) => run(() => onSubmit(read).then(onClose), failureMessage)}>
          {children}
          {error && <Message tone="error">{error}</Message>}
          <div className={styles.actions}>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} busy={busy}>
              {submitLabel}
            </Button>
          </div>
        </Form>
      </div>
    </Dialog>
  );
}
