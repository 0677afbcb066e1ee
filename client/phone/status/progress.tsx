import { Check } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { msg, type Message } from '#shared/core/message.ts';
import type { OrderStatus } from '#shared/orders/order.ts';
import type { CustomerOrder } from '#shared/phone-orders/replies.ts';
import styles from './progress.module.css';
import { STEP_NAMES, STEPS } from './steps.ts';

const HEADLINES: Record<OrderStatus, Message> = {
  new: msg('The shop has your order'),
  preparing: msg('Your order is being prepared'),
  ready: msg('Your order is ready'),
  collected: msg('Collected. Thank you!'),
  cancelled: msg('The shop has cancelled your order'),
};

/** A live region is silent about what it starts with, so the focus has it read out. */
function showFirst(ticket: HTMLElement | null): void {
  ticket?.focus({ preventScroll: true });
  if (ticket) scrollTo(0, 0);
}

function useTitle(title: string): void {
  const look = useLook();
  // The page's frame writes its own title with each new look.
  useEffect(() => {
    document.title = title;
    return () => void (document.title = look.businessName ?? '');
  }, [title, look]);
}

/** The order's number, and how far it has got. */
export function Progress({ order }: { order: CustomerOrder }): ReactElement {
  const { status, isCancelledByCustomer } = order;
  const { t } = useLook();
  const number = String(order.number);
  const reached = STEPS.findIndex((step) => step === status);
  // The step is first, since a tab shows only a few letters.
  useTitle(t('{step} · Order {number}', { step: STEP_NAMES[status], number }));

  return (
    <section className={styles.progress} data-status={status}>
      <div ref={showFirst} className={styles.ticket} tabIndex={-1}>
        <div aria-live="polite" aria-atomic>
          <h2>
            {t(isCancelledByCustomer ? msg('You have cancelled your order') : HEADLINES[status])}
          </h2>
          <p>
            {t('Your number')} <strong>{number}</strong>
          </p>
        </div>
        {order.name && <bdi>{order.name}</bdi>}
      </div>
      {status !== 'cancelled' && (
        <ol className={styles.steps}>
          {STEPS.map((step, at) => (
            <li
              key={step}
              aria-current={at === reached ? 'step' : undefined}
              data-reached={at <= reached || undefined}
            >
              <span className={styles.mark}>{at <= reached && <Check />}</span>
              {t(STEP_NAMES[step])}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
