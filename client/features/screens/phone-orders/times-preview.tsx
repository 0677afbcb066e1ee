import type { ReactElement } from 'react';
import { useNow } from '#client/data/use-now.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import {
  daysOnOffer,
  slotsOnOffer,
  type PickupRules,
  type Slot,
} from '#shared/phone-orders/slots.ts';
import { timeInWords, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt, wallTimeOf } from '#shared/schedule/zone.ts';
import styles from './phone-orders.module.css';

const DAYS_SHOWN = 3;
const TIMES_SHOWN = 3;

interface Day {
  date: string;
  slots: Slot[];
}

/** Stops early, since all the slots of three months take long to work out. */
function firstOpenDays(rules: PickupRules, dates: string[], now: number, count: number): Day[] {
  const days: Day[] = [];
  for (const date of dates) {
    const slots = slotsOnOffer(rules, date, now);
    if (slots.length > 0 && days.push({ date, slots }) === count) break;
  }
  return days;
}

/** By the same rules as the customer's page, though without the orders that fill a slot. */
export function TimesPreview({ rules }: { rules: PickupRules }): ReactElement {
  const now = useNow();
  const dates = daysOnOffer(rules, now);
  const days = firstOpenDays(rules, dates, now, DAYS_SHOWN);
  const [last] = firstOpenDays(rules, dates.toReversed(), now, 1);
  if (!last) {
    return (
      <Message tone="warning">
        {t('With these settings, a customer who orders now has no pickup time to choose.')}
      </Message>
    );
  }

  const today = wallTimeAt(now, rules.timeZone);
  const dayOf = ({ date }: Day): string => weekdayAndDate(t, wallTimeOf(date, '00:00'), today);
  const time = ({ at }: Slot): ReactElement => (
    <span key={at} className={styles.time}>
      {timeInWords(t, wallTimeAt(at, rules.timeZone))}
    </span>
  );
  return (
    <figure className={styles.preview}>
      <figcaption className="label">{t('A customer who orders now can choose')}</figcaption>
      <dl>
        {days.map((day) => (
          <div key={day.date}>
            <dt>{dayOf(day)}</dt>
            <dd>
              {day.slots.slice(0, TIMES_SHOWN).map(time)}
              {day.slots.length > TIMES_SHOWN + 1 && '…'}
              {day.slots.slice(TIMES_SHOWN).slice(-1).map(time)}
            </dd>
          </div>
        ))}
      </dl>
      {last.date !== days.at(-1)?.date && (
        <p className="note">{t('And so on, up to {day}', { day: dayOf(last) })}</p>
      )}
    </figure>
  );
}
