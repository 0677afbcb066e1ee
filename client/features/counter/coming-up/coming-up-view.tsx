import { CalendarClock } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { mayOpen } from '#client/common/navigation/sections.ts';
import { useUser } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { t } from '#client/ui/language/t.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { capitalised } from '#shared/core/capitalised.ts';
import { comingDayQuerySchema, type ComingUp } from '#shared/orders/coming-up.ts';
import { todayAt } from '#shared/phone-orders/slots.ts';
import { PHONE_ORDERS_PATH, phoneSetupPath } from '#shared/protocol/pages.ts';
import { dayInWords } from '#shared/schedule/calendar-words.ts';
import type { ViewProps } from '../view-props.ts';
import { ordersInWords } from '../words.ts';
import styles from './coming-up.module.css';
import { LiveDay } from './day-sheet.tsx';

/** Only sideways, which `scrollIntoView` cannot promise. */
function bringIntoSight(day: HTMLElement | null): void {
  const row = day?.parentElement;
  if (!day || !row) return;
  const [inner, outer] = [day.getBoundingClientRect(), row.getBoundingClientRect()];
  row.scrollLeft += Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left);
}

export function ComingUpView({ days, ...view }: ViewProps & Partial<ComingUp>): ReactElement {
  const { shop, now, today } = view;
  const [query, setQuery] = useSearchParams();
  const user = useUser();
  const asked = comingDayQuerySchema.safeParse(Object.fromEntries(query)).data;
  const chosen = asked && asked.date >= today ? asked : undefined;
  const first = days?.find(({ day }) => day >= today)?.day;
  const searchFor = (date: string, page = 1): string =>
    `?${new URLSearchParams({
      ...(query.has('shop') && { shop: shop.id }),
      date,
      ...(page > 1 && { page: String(page) }),
    })}`;

  // The day goes in the address, or an order for an earlier one would change it under the reader.
  const missing = !chosen && first ? searchFor(first) : undefined;
  useEffect(() => {
    if (missing) setQuery(missing, { replace: true });
  }, [missing, setQuery]);

  if (!days) return <Spinner label={t('Loading the orders…')} />;
  const { date = first, page = 1 } = chosen ?? {};
  if (!date || days.length === 0) {
    const action = mayOpen(user, PHONE_ORDERS_PATH) && (
      <LinkButton to={phoneSetupPath(shop.id)}>{t('Phone order settings')}</LinkButton>
    );
    return (
      <EmptyState icon={CalendarClock} title={t('No pre-orders')} action={action}>
        {t('Phone orders with a pickup time appear here, with the total of each product.')}
      </EmptyState>
    );
  }

  return (
    <>
      <nav className={styles.days} aria-label={t('Days')}>
        {days.map(({ day, orderCount }) => (
          <Link
            key={day}
            ref={day === date ? bringIntoSight : undefined}
            to={searchFor(day)}
            aria-current={day === date ? 'date' : undefined}
          >
            <b>{capitalised(t, dayInWords(t, Date.parse(day), Date.parse(todayAt(shop, now))))}</b>{' '}
            {ordersInWords(orderCount)}
          </Link>
        ))}
      </nav>
      <LiveDay {...view} query={{ date, page }} turnTo={(to) => setQuery(searchFor(date, to))} />
    </>
  );
}
