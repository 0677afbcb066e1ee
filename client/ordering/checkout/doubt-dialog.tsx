import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { KioskDialog } from '../kiosk-dialog.tsx';
import type { Doubt } from '../shop.ts';

// Someone who wrongly believed that the order had failed would order it again.
const WORDS: Record<Doubt, { title: string; text: string }> = {
  unknown: {
    title: 'Your order is not confirmed yet',
    text: 'It may have reached the counter. Please ask there before you order again.',
  },
  'not-placed': {
    title: 'Your order was not placed',
    text: 'It did not reach the counter, and this kiosk will not send it unless you say so.',
  },
};

interface DoubtDialogProps {
  doubt: Doubt;
  busy: boolean;
  onResend: () => void;
  onLeave: () => void;
}

/** The buttons mean the same in either state, since that changes by itself. */
export function DoubtDialog({ doubt, busy, onResend, onLeave }: DoubtDialogProps): ReactElement {
  return (
    <KioskDialog title={WORDS[doubt].title} isBusy={busy} onDismiss={onLeave}>
      <Message tone="warning">{WORDS[doubt].text}</Message>
      <p>Sending it again is safe: it cannot be placed twice.</p>
      <Button variant="primary" busy={busy} data-autofocus onClick={onResend}>
        Send it again
      </Button>
      <Button disabled={busy} onClick={onLeave}>
        I’ll ask at the counter
      </Button>
    </KioskDialog>
  );
}
