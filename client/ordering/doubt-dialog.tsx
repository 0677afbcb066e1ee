import type { ReactElement } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Message } from '#client/ui/message.tsx';
import styles from './dialog-body.module.css';

interface DoubtDialogProps {
  busy: boolean;
  onRetry: () => void;
  onLeave: () => void;
}

/** Never says that the order failed: someone who believed that would order it again. */
export function DoubtDialog({ busy, onRetry, onLeave }: DoubtDialogProps): ReactElement {
  return (
    <Dialog title="Your order is not confirmed yet" onDismiss={onLeave}>
      <div className={styles.body}>
        <Message tone="warning">
          It may have reached the counter. Please ask there before you order again.
        </Message>
        <p>Checking again is safe: it cannot place the order twice.</p>
        <Button variant="primary" busy={busy} data-autofocus onClick={onRetry}>
          Check again
        </Button>
        <Button onClick={onLeave}>I’ll ask at the counter</Button>
      </div>
    </Dialog>
  );
}
