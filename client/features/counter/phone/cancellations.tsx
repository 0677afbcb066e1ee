import { CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { orderedIn } from '#client/tickets/order-words.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Order } from '#shared/orders/order.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { nameOf, pickupInWords } from '../words.ts';
import styles from './notices.module.css';

interface CancellationsProps {
  orders: Order[];
  shop: Shop;
  today: string;
}

/** It stays until someone has read it, since the order may be on a ticket or a printed list. */
export function Cancellations({ orders, shop, today }: CancellationsProps): ReactElement {
  const { busy, error, run } = useAction();
  const orderIds = orders.map(({ id }) => id);
  const send = (): Promise<unknown> =>
    api('POST /api/shops/:shopId/seen-cancellations', { shopId: shop.id, body: { orderIds } });

  return (
    <div className={styles.cancelled}>
      <CircleX />
      <ul>
        {orders.map((order) => (
          <li key={order.id}>
            <b>{t('The customer cancelled {order}.', { order: nameOf(order, today) })}</b>{' '}
            {order.printed?.includes('counter') && t('Throw its ticket away.')}
            <p>
              {order.name && <bdi>{order.name} · </bdi>}
              {pickupInWords(order, shop.timeZone, order.day)} ·{' '}
              <bdi>
                {order.lines.map((line) => `${orderedIn(t, line)} ${line.name}`).join(', ')}
              </bdi>
            </p>
          </li>
        ))}
        {error && <li>{error}</li>}
      </ul>
      <Button busy={busy} onClick={() => run(send, t('Please try again.'))}>
        {t('cancellation|Got it')}
      </Button>
    </div>
  );
}
