import { Clock, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { KEPT_DAYS } from '#shared/phone-orders/contact.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import type { CustomerOrder } from '#shared/phone-orders/replies.ts';
import { weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { isElsewhere, pickupInWords } from '../pickup-words.ts';
import { useStored } from '../stored.ts';
import { useNow } from '../use-now.ts';
import { useVisit, type StatusProps } from '../visit.ts';
import { CancelOrder } from './cancel-order.tsx';
import { KeepLink } from './keep-link.tsx';
import { OrderLines } from './order-lines.tsx';
import { knownOrdersAt } from './placed-orders.ts';
import { Progress } from './progress.tsx';
import styles from './status-page.module.css';
import { isFinished } from './steps.ts';
import { useOrder } from './use-order.ts';

function PickupTime(props: { order: CustomerOrder; timeZone?: string }): ReactElement {
  const { order, timeZone } = props;
  const { t } = useLook();
  const now = useNow();
  const at = order.pickupAt === undefined ? undefined : Date.parse(order.pickupAt);

  function when(): string {
    if (at === undefined) return t('As soon as possible');
    // The time has to wait for the shop's zone.
    if (!timeZone) return weekdayAndDate(t, Date.parse(order.day), now, 'long');
    return pickupInWords(t, at, timeZone, now);
  }

  return (
    <p className={styles.pickup}>
      <Clock />
      <span>
        <small>{t('Pickup time')}</small> <strong>{when()}</strong>{' '}
        {at !== undefined && timeZone && isElsewhere(at, timeZone) && (
          <small>{t('Times are by the shop’s clock, which differs from your phone’s.')}</small>
        )}
      </span>
    </p>
  );
}

function OrderStatus({ shop, secret }: StatusProps): ReactElement {
  const { t } = useLook();
  const { shopId, isOffline } = useVisit();
  const { order, isUnreachable, ...actions } = useOrder(secret);
  const known = useStored(knownOrdersAt(shopId))?.find((each) => each.secret === secret);
  const menuLink = shop?.phoneOrders && (
    <a className={styles.menu} href={orderingPath(shopId)}>
      {t('See the menu')}
    </a>
  );

  if (order === null) {
    return (
      <EmptyState icon={SearchX} title={t('No order has this link')} action={menuLink}>
        {t('Check that the link is complete. It stops working {days, number} days after pickup.', {
          days: KEPT_DAYS,
        })}
      </EmptyState>
    );
  }

  if (!order) {
    return (
      <div className={styles.page}>
        <h2>
          {known ? t('Your order {number}', { number: String(known.number) }) : t('Your order')}
        </h2>
        <Spinner label={t(isUnreachable ? 'No answer yet. Still trying…' : 'Loading…')} />
      </div>
    );
  }

  return (
    <div className={styles.page}>
      {isUnreachable && !isOffline && (
        <Message tone="warning">{t('No connection, so this may be out of date.')}</Message>
      )}
      <Progress order={order} />
      {order.status === 'cancelled' && !order.isCancelledByCustomer && (
        <p className={styles.part}>{t('Please ask at the counter.')}</p>
      )}
      {!isFinished(order) && <PickupTime order={order} timeZone={shop?.timeZone} />}
      <OrderLines priced={order} names={known?.names} isToPay={!isFinished(order)} />
      {!isFinished(order) && <KeepLink />}
      <CancelOrder order={order} secret={secret} {...actions} />
      {menuLink}
    </div>
  );
}

/** Another order's link differs only after the #, so it does not load the page again. */
export function StatusPage(props: StatusProps): ReactElement {
  return <OrderStatus key={props.secret} {...props} />;
}
