import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { msg } from '#shared/core/message.ts';
import { KioskDialog } from '../kiosk-dialog.tsx';
import type { Doubt } from '../shop.ts';

// Someone who wrongly believed that the order had failed would order it again.
const WORDS = {
  unknown: {
    title: msg('Your order is not confirmed yet'),
    text: msg('It may have reached the counter. Please ask there before you order again.'),
  },
  'not-placed': {
    title: msg('Your order was not placed'),
    text: msg('It did not reach the counter, and this kiosk will not send it unless you say so.'),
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
  const { t } = useLook();
  return (
    <KioskDialog title={t(WORDS[doubt].title)} isBusy={busy} onDismiss={onLeave}>
      <Message tone="warning">{t(WORDS[doubt].text)}</Message>
      <p>{t('Sending it again is safe: it cannot be placed twice.')}</p>
      <Button variant="primary" busy={busy} data-autofocus onClick={onResend}>
        {t('Send it again')}
      </Button>
      <Button disabled={busy} onClick={onLeave}>
        {t('I’ll ask at the counter')}
      </Button>
    </KioskDialog>
  );
}
