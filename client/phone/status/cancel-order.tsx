import { useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { KioskDialog } from '#client/ordering/kiosk-dialog.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { msg, type Message as Words } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { CustomerOrder } from '#shared/phone-orders/replies.ts';
import { ask } from '../ask.ts';
import { isOrder } from './placed-orders.ts';
import styles from './status-page.module.css';
import type { FollowedOrder } from './use-order.ts';

const STARTED = msg('The shop has started on this order, so it cannot be cancelled here.');
const NO_ANSWER = msg('No answer came, so your order may not be cancelled. Please try again.');

interface CancelOrderProps extends Pick<FollowedOrder, 'onAnswer' | 'askAgain'> {
  order: CustomerOrder;
  secret: string;
}

export function CancelOrder(props: CancelOrderProps): ReactElement {
  const { order, secret, onAnswer, askAgain } = props;
  const { t } = useLook();
  const [question, setQuestion] = useState<{ isBusy?: boolean; failure?: Words }>();
  if (question && order.status === 'cancelled') setQuestion(undefined);
  const close = (): void => setQuestion(undefined);

  async function cancel(): Promise<void> {
    setQuestion({ isBusy: true });
    const answer = await ask<CustomerOrder>(order.shopId, 'cancel', {
      body: { secret },
      headers: { 'Accept-Language': t.locale },
      isReply: isOrder,
    });
    if (answer && !(answer instanceof Refusal)) return onAnswer(answer);
    setQuestion((open) => open && { failure: answer?.reason ?? NO_ANSWER });
    askAgain();
  }

  // The dialog stays, and gives the answer, if staff start while the customer is thinking.
  const failure = order.canCancel ? question?.failure : STARTED;
  return (
    <>
      {order.canCancel && (
        <div className={styles.part}>
          <Button onClick={() => setQuestion({})}>{t('Cancel my order')}</Button>
          <p className="note">{t('You can cancel until the shop starts on it.')}</p>
        </div>
      )}
      {question && (
        <KioskDialog
          title={t(order.canCancel ? 'Cancel your order?' : 'Too late to cancel')}
          isBusy={question.isBusy}
          onDismiss={close}
        >
          {failure && <Message tone="warning">{t(failure)}</Message>}
          <p>
            {t(
              order.canCancel
                ? 'The shop will not prepare it, and you cannot undo this.'
                : 'Please ask at the counter.',
            )}
          </p>
          <Button variant="primary" data-autofocus disabled={question.isBusy} onClick={close}>
            {t(order.canCancel ? 'Keep my order' : 'Back to my order')}
          </Button>
          {order.canCancel && (
            <Button busy={question.isBusy} onClick={() => void cancel()}>
              {t('Yes, cancel it')}
            </Button>
          )}
        </KioskDialog>
      )}
    </>
  );
}
