import { useRef, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { usePauseOnChange } from '#client/ordering/use-pause-on-change.ts';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { capitalised } from '#shared/core/capitalised.ts';
import { calendarInWords, dateInWords, dayInWords } from '#shared/schedule/calendar-words.ts';
import { daysAhead, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { useNow } from '../use-now.ts';
import { Option } from './option.tsx';
import type { Pickup } from './use-pickup.ts';
import styles from './when.module.css';

/** Two rows on the narrowest phone. */
const NEAR_DAYS = 6;

/** The next few days are one tap, and the rest are in the phone's own list. */
export function DayPicker(props: { pickup: Pickup; timeZone: string }): ReactElement {
  const { days, day: shown, chooseDay } = props.pickup;
  const { t } = useLook();
  const today = wallTimeAt(useNow(), props.timeZone);
  const dates = days.map(({ day }) => day);
  const [near, far] = [dates.slice(0, NEAR_DAYS), dates.slice(NEAR_DAYS)];
  const tiles = useRef<HTMLDivElement>(null);
  usePauseOnChange(tiles, near.join());

  const nameOf = (midnight: number): string =>
    daysAhead(midnight, today) <= 1
      ? dayInWords(t, midnight, today)
      : calendarInWords(t, midnight, { weekday: 'long' });

  return (
    <>
      <fieldset>
        <legend>{t('pickup|Day')}</legend>
        <div ref={tiles} className={styles.days}>
          {near.map((date) => (
            <Option
              key={date}
              name="day"
              label={capitalised(t, nameOf(Date.parse(date)))}
              note={dateInWords(t, Date.parse(date), Date.parse(date))}
              checked={date === shown?.day}
              onChoose={() => chooseDay(date)}
            />
          ))}
        </div>
      </fieldset>
      {far.length > 0 && (
        <SelectField
          label={t('Or a later day')}
          value={far.find((date) => date === shown?.day) ?? ''}
          onChange={({ target }) => chooseDay(target.value)}
        >
          <option value="" disabled>
            {t('Choose a day')}
          </option>
          {far.map((date) => (
            <option key={date} value={date}>
              {capitalised(t, weekdayAndDate(t, Date.parse(date), today, 'long'))}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}
