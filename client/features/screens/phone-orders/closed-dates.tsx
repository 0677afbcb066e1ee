import { CalendarOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useAction } from '#client/data/use-action.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { COMING_UP_PATH } from '#shared/protocol/pages.ts';
import { weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { wallTimeOf } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { datesBetween, runsOf } from './date-runs.ts';
import styles from './phone-orders.module.css';

interface ClosedDatesProps {
  shop: Shop;
  dates: string[];
  mayChange: boolean;
}

export function ClosedDates({ shop, dates, mayChange }: ClosedDatesProps): ReactElement {
  const [dialog, open] = useDialog();
  const { error, run } = useAction();
  const today = tradingDayAt(shop, useNow());
  const booked = useTopic('coming-up', { shopId: shop.id }).snapshot?.days ?? [];
  const inWords = (date = today): string =>
    weekdayAndDate(t, wallTimeOf(date, '00:00'), wallTimeOf(today, '00:00'));
  const reopen = (remove: string[]): void =>
    run(() => api('PATCH /api/shops/:shopId/closed-dates', { shopId: shop.id, body: { remove } }));

  const footer = (
    <>
      {error && <Message tone="error">{error}</Message>}
      {booked
        .filter(({ day }) => dates.includes(day))
        .map(({ day, orderCount: count }) => (
          <Message key={day} tone="warning">
            {rich(
              '{day} is closed, but still has <link>{count, plural, one {# order} other {# orders}}</link> to be picked up.',
              {
                day: inWords(day),
                count,
                link: (text) => (
                  <Link to={`${COMING_UP_PATH}?shop=${shop.id}&date=${day}`}>{text}</Link>
                ),
              },
            )}
          </Message>
        ))}
      <p className="note">
        {t(
          'On these dates, such as holidays, no phone order can be picked up. Kiosks and screens keep to the opening hours.',
        )}
      </p>
    </>
  );
  const add = mayChange && (
    <Button icon={CalendarOff} onClick={() => open(CloseDialog, { shop, today })}>
      {t('Close dates')}
    </Button>
  );
  return (
    <>
      <ListCard title={t('Closed dates')} aside={add} footer={footer}>
        {runsOf(dates.filter((date) => date >= today)).map((days) => {
          const [first, last] = [inWords(days[0]), inWords(days.at(-1))];
          const name = days.length === 1 ? first : `${first} – ${last}`;
          const detail = t('{count, plural, one {# day} other {# days}}', { count: days.length });
          return (
            <ListRow key={name} name={name} detail={detail}>
              {mayChange && (
                <Button data-single-press onClick={() => reopen(days)}>
                  {t('dates|Reopen')}
                  <span className="visually-hidden"> {name}</span>
                </Button>
              )}
            </ListRow>
          );
        })}
      </ListCard>
      {dialog}
    </>
  );
}

function CloseDialog(props: Closable & { shop: Shop; today: string }): ReactElement {
  const { shop, today, onClose } = props;

  async function close(read: ReadField): Promise<unknown> {
    const add = datesBetween(read('first'), read('last') || read('first'));
    return api('PATCH /api/shops/:shopId/closed-dates', { shopId: shop.id, body: { add } });
  }

  return (
    <FormDialog title={t('Close dates')} submitLabel={t('Save')} onSubmit={close} onClose={onClose}>
      <div className={styles.fields}>
        <TextField
          type="date"
          name="first"
          label={t('First closed day')}
          min={today}
          data-autofocus
        />
        <TextField
          type="date"
          name="last"
          label={t('Last closed day')}
          hint={t('Leave it empty for a single day.')}
          min={today}
        />
      </div>
      <p className="note">
        {t(
          'Orders already placed for these dates are not cancelled. You will find them at the counter, under Coming up.',
        )}
      </p>
    </FormDialog>
  );
}
