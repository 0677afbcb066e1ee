import { ConciergeBell } from 'lucide-react';
import { useMemo, useRef, type ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { isLeftOver, MAX_OPEN_ON_QUEUE } from '#shared/orders/order-rules.ts';
import { isOpen, OPEN_STATUSES, type Order, type OrderQueue } from '#shared/orders/order.ts';
import { STATUS_LABELS } from '#shared/orders/status-words.ts';
import styles from './counter.module.css';
import { FinishedOrder, OrderCard, type CardProps } from './order-card.tsx';
import { useHeldPlaces, useWithArrivals } from './use-held-places.ts';
import { latestOf, useMove } from './use-move.ts';
import type { ViewProps } from './view-props.ts';
import { useWeighing } from './weighing/use-weighing.tsx';

export function Queue(props: ViewProps & { queue: OrderQueue }): ReactElement {
  const { queue: latest, shop, now, today, isOnline, print } = props;
  const list = useRef<HTMLFieldSetElement>(null);
  // The clock moves cards too. A minute that moves none must not hold up the next real change.
  const oldIds = String(latest.orders.flatMap((it) => (isLeftOver(it, today, now) ? it.id : [])));
  const present = useMemo(() => ({ queue: latest, leftOverIds: oldIds }), [latest, oldIds]);
  const { queue, leftOverIds } = useHeldPlaces(present, list);
  const orders = useWithArrivals(queue.orders, latest.orders, list);
  const [weighDialog, weigh] = useWeighing(latest);
  const move = useMove(latest, isOnline, weigh);

  const open = orders.filter(isOpen);
  const current = open.filter((order) => !leftOverIds.includes(order.id));
  const leftOver = open.filter((order) => leftOverIds.includes(order.id));
  const finished = orders.filter((order) => !isOpen(order));
  const propsOf = (order: Order): CardProps => {
    const fresh = latestOf(order, latest);
    const { status, movedFrom } = order;
    const movedTo = fresh.status === status ? undefined : fresh.status;
    return { order: { ...fresh, status, movedFrom }, movedTo, today, move, weigh, print };
  };
  const card = (order: Order): ReactElement => (
    <OrderCard key={order.id} {...propsOf(order)} now={now} timeZone={shop.timeZone} />
  );

  const cards = (
    <fieldset ref={list} className={styles.queue} aria-label={t('Orders')} disabled={!isOnline}>
      {queue.hasMore && (
        <Message tone="warning">
          {open.some(({ pickupAt }) => pickupAt)
            ? t(
                'More orders are open than fit here. They appear as you finish these, and pre-orders are all under Coming up.',
              )
            : t(
                'These are the newest {count, number} open orders. Older ones appear as you finish them.',
                { count: MAX_OPEN_ON_QUEUE },
              )}
        </Message>
      )}
      {current.length === 0 ? (
        <EmptyState icon={ConciergeBell} title={t('Nobody is waiting')}>
          {t(
            shop.phoneOrders
              ? 'Orders from kiosks and phones appear here, and pre-orders when they fall due.'
              : 'Orders from this shop’s kiosks appear here as they are placed.',
          )}
        </EmptyState>
      ) : (
        <div className={styles.columns}>
          {OPEN_STATUSES.map((status) => (
            <OrderGroup key={status} title={t(STATUS_LABELS[status])}>
              {current.filter((order) => order.status === status).map(card)}
            </OrderGroup>
          ))}
        </div>
      )}
      {leftOver.length > 0 && (
        <OrderGroup title={t('Left from earlier days')}>{leftOver.map(card)}</OrderGroup>
      )}
      {finished.length > 0 && (
        <OrderGroup title={t('Recently finished')}>
          {finished.map((order) => (
            <FinishedOrder key={order.id} {...propsOf(order)} />
          ))}
        </OrderGroup>
      )}
    </fieldset>
  );
  // Outside the cards, it keeps what was typed when they move or the connection drops.
  return (
    <>
      {cards}
      {weighDialog}
    </>
  );
}

interface OrderGroupProps {
  title: string;
  children: ReactElement[];
}

function OrderGroup({ title, children }: OrderGroupProps): ReactElement {
  return (
    <section className={styles.group} aria-label={title}>
      <h2>
        {title} <span>{children.length}</span>
      </h2>
      <div className={styles.orders}>{children}</div>
    </section>
  );
}
