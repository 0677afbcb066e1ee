import { useRef, useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { usePauseOnChange } from '#client/ordering/use-pause-on-change.ts';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { PickupRules } from '#shared/phone-orders/slots.ts';
import { dateOf, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { isElsewhere, pickupTimeInWords } from '../pickup-words.ts';
import { Option } from './option.tsx';
import { likelyTimes, stretchesOf, type PickupDay } from './pickup-times.ts';
import type { Pickup } from './use-pickup.ts';
import styles from './when.module.css';

interface TimePickerProps extends PickupDay {
  rules: PickupRules;
  pickup: Pickup;
}

/** One day's times. A long day shows a stretch of them, and has a list of its stretches. */
export function TimePicker({ rules, pickup, day, times }: TimePickerProps): ReactElement {
  const { full, at: chosen, lost, chooseTime } = pickup;
  const { timeZone } = rules;
  const { t } = useLook();
  const [opened, open] = useState<number>();
  const stretches = [...stretchesOf(rules, times)];
  const isFull = (among: number[]): boolean => among.every((at) => full.has(at));
  const stretchWith = (wanted?: number): [number, number[]] | undefined =>
    stretches.find(([, among]) => among.some((at) => at === wanted));
  const [shownId, shown = []] =
    stretches.find(([id]) => id === opened) ??
    stretchWith(chosen ?? lost?.at) ??
    stretchWith(likelyTimes({ day, times }, timeZone).find((at) => !full.has(at))) ??
    stretches.find(([, among]) => !isFull(among)) ??
    stretches[0] ??
    [];
  const tiles = useRef<HTMLDivElement>(null);
  // The tiles shift when a time passes, or when a stretch that nobody chose fills.
  usePauseOnChange(tiles, `${times[0]} ${opened === undefined && shownId}`);

  const timeOf = (at = 0): string => pickupTimeInWords(t, at, timeZone);
  function spanOf(among: number[]): string {
    const [from, until] = [timeOf(among[0]), timeOf(among[among.length - 1])];
    const span = among.length > 1 ? t('hours|{from} to {until}', { from, until }) : from;
    return isFull(among) ? t('{times} (full)', { times: span }) : span;
  }
  function noteOn(at: number): string | undefined {
    if (full.has(at)) return t('slot|Full');
    // A night's later times belong to its day, but fall on the next date.
    const wallTime = wallTimeAt(at, timeZone);
    return dateOf(wallTime) === day ? undefined : weekdayAndDate(t, wallTime, wallTime);
  }

  return (
    <>
      {isFull(times) && <Message tone="info">{t('Every time on this day is full.')}</Message>}
      {stretches.length > 1 && (
        <SelectField
          label={t('Part of the day')}
          value={shownId}
          onChange={({ target }) => open(Number(target.value))}
        >
          {stretches.map(([id, among]) => (
            <option key={id} value={id}>
              {spanOf(among)}
            </option>
          ))}
        </SelectField>
      )}
      <fieldset name="times" tabIndex={-1}>
        <legend>{t('Pickup time')}</legend>
        <div ref={tiles} className={styles.times}>
          {shown.map((at) => (
            <Option
              key={at}
              name="time"
              label={timeOf(at)}
              note={noteOn(at)}
              checked={at === chosen}
              disabled={full.has(at)}
              onChoose={() => chooseTime(at)}
            />
          ))}
        </div>
      </fieldset>
      {shown.some((at) => isElsewhere(at, timeZone)) && (
        <p className="note">
          {t('Times are by the shop’s clock, which differs from your phone’s.')}
        </p>
      )}
    </>
  );
}
