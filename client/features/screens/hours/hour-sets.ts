import { t } from '#client/ui/language/t.ts';
import { listInWords } from '#shared/core/figures.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { ALL_WEEKDAYS, hoursInWords, weekdaysInWords } from '#shared/schedule/calendar-words.ts';
import { weekdaysInOrder } from '#shared/schedule/week.ts';
import type { OpeningPeriod } from '#shared/screens/shop.ts';

export type Times = Omit<OpeningPeriod, 'weekday'>;

/** Days that share their hours, as on the sign in a shop's door. */
export interface HourSet {
  weekdays: number[];
  times: Times[];
}

export const USUAL_TIMES: Times = { opens: '09:00', closes: '17:00' };
const LUNCH = { from: '13:00', until: '14:00' };

export function setsOf(periods: OpeningPeriod[]): HourSet[] {
  const sets = new Map<string, HourSet>();
  for (const weekday of ALL_WEEKDAYS) {
    const times = periods
      .filter((period) => period.weekday === weekday)
      .map(({ opens, closes }) => ({ opens, closes }))
      .sort((one, other) => one.opens.localeCompare(other.opens));
    if (times.length === 0) continue;
    const key = JSON.stringify(times);
    sets.set(key, { times, weekdays: [...(sets.get(key)?.weekdays ?? []), weekday] });
  }
  return [...sets.values()];
}

export function periodsOf(sets: HourSet[]): OpeningPeriod[] {
  const periods = sets.flatMap(({ weekdays, times }) =>
    weekdays.flatMap((weekday) => times.map((each) => ({ weekday, ...each }))),
  );
  if (periods.some(({ opens, closes }) => !opens || !closes)) {
    throw new Refusal('invalid-input', msg('Please fill in every opening and closing time.'));
  }
  return periods;
}

/** A day has one set of hours, so choosing it here takes it from the others. */
export function replaceSet(sets: HourSet[], place: number, changed: HourSet): HourSet[] {
  return sets.map((set, index) =>
    index === place
      ? changed
      : { ...set, weekdays: set.weekdays.filter((day) => !changed.weekdays.includes(day)) },
  );
}

export function closedDaysOf(sets: HourSet[]): number[] {
  return weekdaysInOrder(t).filter((day) => !sets.some(({ weekdays }) => weekdays.includes(day)));
}

export function isPastMidnight({ opens, closes }: Times): boolean {
  return closes !== '' && closes !== '00:00' && closes <= opens;
}

/** Closes for lunch if the shop is open then. Otherwise adds times to be filled in. */
export function withBreak(times: Times[]): Times[] {
  const spansLunch = ({ opens, closes }: Times): boolean =>
    opens !== '' && opens < LUNCH.from && (closes > LUNCH.until || closes <= opens);
  if (!times.some(spansLunch)) return [...times, { opens: '', closes: '' }];
  return times.flatMap((each) =>
    spansLunch(each)
      ? [
          { ...each, closes: LUNCH.from },
          { ...each, opens: LUNCH.until },
        ]
      : [each],
  );
}

export function weekInWords(periods: OpeningPeriod[] | null): string[] {
  if (!periods) return [t('Always open')];
  const week = weekdaysInOrder(t);
  const placeOf = ({ weekdays }: HourSet): number =>
    week.findIndex((day) => weekdays.includes(day));
  return setsOf(periods)
    .sort((one, other) => placeOf(one) - placeOf(other))
    .map(({ weekdays, times }) => {
      const hours = times.map(({ opens, closes }) => hoursInWords(t, opens, closes));
      return `${weekdaysInWords(t, weekdays)} ${listInWords(t, hours)}`;
    });
}
