import { useEffect, useRef, type ReactElement } from 'react';
import { Link, useMatch, useSearchParams } from 'react-router';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useNow } from '#client/data/use-now.ts';
import { t } from '#client/ui/language/t.ts';
import tabs from '#client/ui/layout/tabs.module.css';
import { numberInWords } from '#shared/core/figures.ts';
import { isOpen, type OrderQueue } from '#shared/orders/order.ts';
import { ticketsDue, type PrintingSince } from '#shared/orders/tickets.ts';
import { COMING_UP_PATH, COUNTER_PATH } from '#shared/protocol/pages.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { hasArrival, hasCancellation } from './arrival.ts';
import { ComingUpView } from './coming-up/coming-up-view.tsx';
import styles from './counter.module.css';
import { Notices } from './phone/notices.tsx';
import { useTickets } from './printing/use-tickets.ts';
import { Queue } from './queue.tsx';

interface LiveCounterProps {
  shop: Shop;
  printingSince: PrintingSince;
  onNews: () => void;
}

export function LiveCounter({ onNews, ...props }: LiveCounterProps): ReactElement {
  const { connection, snapshot } = useTopic('orders', { shopId: props.shop.id });

  const last = useRef(snapshot);
  useEffect(() => {
    const before = last.current;
    if (before && snapshot && (hasArrival(before, snapshot) || hasCancellation(before, snapshot)))
      onNews();
    last.current = snapshot;
  }, [snapshot, onNews]);

  return (
    <>
      <ConnectionNotice subject="the orders" connection={connection} isLoaded={Boolean(snapshot)} />
      {snapshot && connection !== 'signed-out' && (
        <Views {...props} queue={snapshot} isOnline={connection === 'online'} />
      )}
    </>
  );
}

interface ViewsProps extends Omit<LiveCounterProps, 'onNews'> {
  queue: OrderQueue;
  isOnline: boolean;
}

/** Tickets print and notices show whichever tab is open. */
function Views({ shop, queue, printingSince, isOnline }: ViewsProps): ReactElement {
  const now = useNow();
  const today = tradingDayAt(shop, now);
  const print = useTickets(shop, ticketsDue(queue.orders, printingSince, today, now), isOnline);
  const days = useTopic('coming-up', { shopId: shop.id }).snapshot?.days;
  const comingCount = days?.reduce((sum, { orderCount }) => sum + orderCount, 0);
  const isComingUp = useMatch(COMING_UP_PATH) !== null;
  const chosenShop = useSearchParams()[0].get('shop');
  const search = chosenShop ? String(new URLSearchParams({ shop: chosenShop })) : '';
  const shared = { shop, now, today, print, isOnline };

  const tab = (pathname: string, label: string, count?: number): ReactElement => (
    <Link
      to={{ pathname, search }}
      aria-current={isComingUp === (pathname === COMING_UP_PATH) ? 'page' : undefined}
    >
      <span>
        {label} {Boolean(count) && <b className={styles.count}>{numberInWords(t, count ?? 0)}</b>}
      </span>
    </Link>
  );

  return (
    <>
      <Notices shop={shop} cancellations={queue.cancellations} today={today} />
      {/* Orders that were placed go on after the owner turns phone orders off. */}
      {Boolean(shop.phoneOrders || comingCount || isComingUp) && (
        <nav className={tabs.tabs} aria-label={t('Counter')}>
          {tab(COUNTER_PATH, t('counter|Queue'), queue.orders.filter(isOpen).length)}
          {tab(COMING_UP_PATH, t('orders|Coming up'), comingCount)}
        </nav>
      )}
      {isComingUp ? <ComingUpView {...shared} days={days} /> : <Queue {...shared} queue={queue} />}
    </>
  );
}
