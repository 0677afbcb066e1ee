import { useState, type ReactElement } from 'react';
import { useHasLasted } from '#client/data/use-has-lasted.ts';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { Message } from '#client/ui/status/message.tsx';
import styles from './checkout.module.css';
import { bringUp } from './bring-up.ts';
import type { Sending } from './use-sending.ts';

/** After a lost reply the first look-up mostly finds the order, and nobody need be alarmed. */
const QUIET_MS = 1500;

/** Stands in for the form, which has to stay as it was sent. */
export function PendingOrder({ isBusy, resend }: Sending): ReactElement {
  const { t } = useLook();
  const [isInDoubt, setInDoubt] = useState(false);
  if (useHasLasted(isBusy, QUIET_MS) && !isBusy && !isInDoubt) setInDoubt(true);

  return (
    <section ref={bringUp} className={styles.pending} tabIndex={-1}>
      <Spinner />
      <h2>{t(isInDoubt ? 'Your order is not confirmed yet' : 'Sending your order…')}</h2>
      {isInDoubt && (
        <>
          <Message tone="warning">
            {t('It may have reached the shop. This page keeps checking, and will tell you.')}
          </Message>
          <p>{t('Sending it again is safe: it cannot be placed twice.')}</p>
          <Button ref={pausePresses} variant="primary" busy={isBusy} onClick={resend}>
            {t('Send it again')}
          </Button>
        </>
      )}
    </section>
  );
}
