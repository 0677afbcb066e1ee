import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from '../dialog-body.module.css';
import { useCountdown } from './use-countdown.ts';
import { countOf } from '../wording.ts';

// The least time to respond that WCAG 2.2.1 allows.
const WARNING_SECONDS = 20;

interface IdleWarningProps {
  onStay: () => void;
  onGone: () => void;
}

export function IdleWarning({ onStay, onGone }: IdleWarningProps): ReactElement {
  const left = useCountdown(WARNING_SECONDS, onGone);
  return (
    <Dialog title="Are you still there?" onDismiss={onStay}>
      <div className={styles.body}>
        <p>This order will be cleared in {countOf(left, 'second')}.</p>
        <Button variant="primary" data-autofocus onClick={onStay}>
          Keep ordering
        </Button>
        <Button onClick={onGone}>Start over</Button>
      </div>
    </Dialog>
  );
}
