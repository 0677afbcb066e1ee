import { useMemo, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Message } from '#client/ui/status/message.tsx';
import { NoMenu } from '../frame/no-menu.tsx';
import type { CheckoutProps } from '../visit.ts';
import styles from './checkout.module.css';
import { OrderForm } from './order-form.tsx';
import { PendingOrder } from './pending-order.tsx';
import { useSending, type Sending } from './use-sending.ts';

/** An order may have been pending when the owner turned phone orders off. */
function TurnedOff(sending: Sending): ReactElement {
  const { t } = useLook();
  if (sending.isPending) return <PendingOrder {...sending} />;
  return (
    <>
      {sending.failure && (
        <div className={styles.form}>
          <Message tone="warning">{t('Nothing has been ordered.')}</Message>
        </div>
      )}
      <NoMenu problem="off" />
    </>
  );
}

export function Checkout({ shop, ...props }: CheckoutProps): ReactElement {
  const sending = useSending(props.onPlaced);
  const ordering = useMemo(
    () => shop.phoneOrders && { ...shop, phoneOrders: shop.phoneOrders },
    [shop],
  );
  if (sending.isPending) return <PendingOrder {...sending} />;
  if (!ordering) return <TurnedOff {...sending} />;
  return <OrderForm {...props} shop={ordering} sending={sending} />;
}

/** Stands in for the checkout on a page that was given no menu. */
export function SettleOrder({ onPlaced }: Pick<CheckoutProps, 'onPlaced'>): ReactElement {
  return <TurnedOff {...useSending(onPlaced)} />;
}
