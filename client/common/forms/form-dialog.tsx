import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { forgetRequestsInDoubt } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { DiscardDialog } from '#client/ui/dialogs/confirm-dialog.tsx';
import styles from '#client/ui/dialogs/dialog.module.css';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { useUnloadWarning } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';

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
  const [isEdited, setEdited] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  // What is typed to confirm a deletion is not worth keeping.
  const hasWork = isEdited && !isDangerous;
  useUnloadWarning(hasWork);
  useEffect(() => forgetRequestsInDoubt, []);

  return (
    <Dialog title={title} isBusy={busy} onDismiss={hasWork ? () => setConfirming(true) : onClose}>
      <div className={styles.body} onChange={() => setEdited(true)}>
        <Form onSubmit={(read) => run(() => onSubmit(read).then(onClose), failureMessage)}>
          {children}
          {error && <Message tone="error">{error}</Message>}
          <div className={styles.actions}>
            <Button disabled={busy} onClick={onClose}>
              {t('Cancel')}
            </Button>
            <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} busy={busy}>
              {submitLabel}
            </Button>
          </div>
        </Form>
      </div>
      {isConfirming && <DiscardDialog onConfirm={onClose} onCancel={() => setConfirming(false)} />}
    </Dialog>
  );
}
