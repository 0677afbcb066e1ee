import type { ReactNode } from 'react';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import type { Order } from '#shared/orders/order.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { Cancellations } from './cancellations.tsx';
import styles from './notices.module.css';
import { PauseNotice } from './pause.tsx';

interface NoticesProps {
  shop: Shop;
  cancellations: Order[];
  today: string;
}

/** What no till may miss. */
export function Notices({ shop, cancellations, today }: NoticesProps): ReactNode {
  const isPaused = shop.phoneOrders?.isPaused;
  if (!isPaused && cancellations.length === 0) return null;
  // Each change makes a new alert. It is announced, and it and the cards that it shifts ignore a
  // press that was aimed before it came.
  const key = String([isPaused, ...cancellations.map(({ id }) => id)]);
  return (
    <div key={key} ref={pausePresses} className={styles.notices} role="alert">
      {isPaused && <PauseNotice shopId={shop.id} />}
      {cancellations.length > 0 && (
        <Cancellations orders={cancellations} shop={shop} today={today} />
      )}
    </div>
  );
}
