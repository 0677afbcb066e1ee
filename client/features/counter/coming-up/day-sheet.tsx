import { Printer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { clearTicket } from '#client/tickets/print-ticket.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Pager } from '#client/ui/buttons/pager.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { capitalised } from '#shared/core/capitalised.ts';
import { COMING_PER_PAGE } from '#shared/orders/coming-up.ts';
import type { ComingDay, ComingDayQuery } from '#shared/orders/coming-up.ts';
import { calendarInWords } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import type { ViewProps } from '../view-props.ts';
import { ordersInWords } from '../words.ts';
import styles from './coming-up.module.css';
import { DayOrders } from './day-orders.tsx';
import { isFoundBy } from './finding.ts';
import { Totals } from './totals.tsx';

/** Fewer are found at a glance. */
const MIN_TO_SEARCH = 10;

interface DayProps extends ViewProps {
  turnTo: (page: number) => void;
}

interface SheetProps extends DayProps {
  coming: ComingDay;
  search: string;
  onSearch: (search: string) => void;
}

export function LiveDay({ query, ...props }: DayProps & { query: ComingDayQuery }): ReactElement {
  const { connection, snapshot } = useTopic('coming-day', { shopId: props.shop.id, ...query });
  // It outlasts a turn to another day or page, where the customer may be.
  const [search, onSearch] = useState('');
  if (!snapshot) return <Spinner label={t('Loading the orders…')} />;
  return (
    <DaySheet
      {...props}
      isOnline={connection === 'online'}
      coming={snapshot}
      search={search}
      onSearch={onSearch}
    />
  );
}

function printSheet(): void {
  clearTicket();
  window.print();
}

/** One day's work, which is all that the page prints. */
function DaySheet({ coming, turnTo, search, onSearch, ...view }: SheetProps): ReactElement {
  const { shop, now, isOnline } = view;
  const { day, orderCount, totals, page } = coming;
  const title = capitalised(t, calendarInWords(t, Date.parse(day), { dateStyle: 'full' }));
  const count = Math.ceil(orderCount / COMING_PER_PAGE);
  const time = calendarInWords(t, wallTimeAt(now, shop.timeZone), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const from = (page - 1) * COMING_PER_PAGE + 1;
  const part = t('Orders {from, number} to {to, number} of {count, number}', {
    from,
    to: from + coming.orders.length - 1,
    count: orderCount,
  });
  const found = new Set(coming.orders.filter((order) => isFoundBy(search, order)));

  return (
    <section className={styles.sheet} aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          <p className="note">
            {orderCount > 0 ? ordersInWords(orderCount) : t('No open pre-orders on this day.')}
            <span className={styles.onPaper}>
              {' · '}
              <bdi>{shop.name}</bdi> ·{' '}
              {isOnline ? t('Printed {time}', { time }) : t('Printed offline: may be out of date')}
            </span>
          </p>
        </div>
        <Pager page={page} pages={count} place={part} onTurn={turnTo} />
        <Button icon={Printer} disabled={orderCount === 0} onClick={printSheet}>
          {t(count > 1 ? 'Print these orders' : 'Print this day')}
        </Button>
      </header>
      {(orderCount >= MIN_TO_SEARCH || search) && (
        <div className={styles.find}>
          <TextField
            type="search"
            label={t('Find by name, number or phone')}
            autoComplete="off"
            value={search}
            onChange={({ target }) => onSearch(target.value)}
          />
          <output className="note">
            {search && t('{count, number} found on this page', { count: found.size })}
          </output>
        </div>
      )}
      {orderCount > 0 && (
        <div className={search ? styles.onPaper : undefined}>
          <Totals totals={totals} />
        </div>
      )}
      <DayOrders {...view} orders={coming.orders} found={found} title={title} />
    </section>
  );
}
