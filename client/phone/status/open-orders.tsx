import { ChevronRight } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { statusPath } from '#shared/phone-orders/links.ts';
import { useStored } from '../stored.ts';
import { useVisit } from '../visit.ts';
import styles from './open-orders.module.css';
import { fetchOrder, knownOrdersAt, rememberOrder, type KnownOrder } from './placed-orders.ts';
import { isFinished, STEP_NAMES } from './steps.ts';

/** From the start of its day. Staff do not always mark an order as collected. */
const SHOWN_MS = 3 * DAY_MS;

function OpenOrder({ secret, number, day, status }: KnownOrder): ReactElement {
  const { t } = useLook();
  const { shopId, serverNow, isOffline } = useVisit();

  useEffect(() => {
    async function check(): Promise<void> {
      if (document.hidden || isOffline) return;
      const order = await fetchOrder(shopId, secret);
      if (order) rememberOrder(secret, order);
    }
    const onWake = (): void => void check();
    onWake();
    document.addEventListener('visibilitychange', onWake);
    return () => document.removeEventListener('visibilitychange', onWake);
  }, [shopId, secret, isOffline]);

  return (
    <li>
      <a href={statusPath(shopId, secret)}>
        <span>
          <strong>{t('Your order {number}', { number: String(number) })}</strong>{' '}
          <small>
            {weekdayAndDate(t, Date.parse(day), serverNow())}
            {/* It is not followed here, so only what can no longer change is said. */}
            {isFinished({ status }) && ` · ${t(STEP_NAMES[status])}`}
          </small>
        </span>
        <ChevronRight />
      </a>
    </li>
  );
}

/** Leads back to this phone's orders. One that turns out to be finished keeps its place for now. */
export function OpenOrders(): ReactElement | undefined {
  const { t } = useLook();
  const { shopId, serverNow } = useVisit();
  const known = useStored(knownOrdersAt(shopId)) ?? [];
  const [past] = useState(() =>
    known
      .filter((order) => isFinished(order) || Date.parse(order.day) + SHOWN_MS < serverNow())
      .map(({ secret }) => secret),
  );
  const orders = known.filter(({ secret }) => !past.includes(secret));
  if (orders.length === 0) return undefined;

  return (
    <nav aria-label={t('Your orders')}>
      <ul className={styles.orders}>
        {orders.map((order) => (
          <OpenOrder key={order.secret} {...order} />
        ))}
      </ul>
    </nav>
  );
}
