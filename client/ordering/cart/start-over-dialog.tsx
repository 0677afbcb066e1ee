import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from '../dialog-body.module.css';

interface StartOverDialogProps {
  onStay: () => void;
  onClear: () => void;
}

export function StartOverDialog({ onStay, onClear }: StartOverDialogProps): ReactElement {
  return (
    <Dialog title="Start over?" onDismiss={onStay}>
      <div className={styles.body}>
        <p>This empties your cart. Nothing has been ordered.</p>
        <Button variant="primary" data-autofocus onClick={onStay}>
          Keep my cart
        </Button>
        <Button onClick={onClear}>Empty my cart</Button>
      </div>
    </Dialog>
  );
}
