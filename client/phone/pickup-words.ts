import { capitalised } from '#shared/core/capitalised.ts';
import { formatLocale } from '#shared/core/locale.ts';
import type { Translate } from '#shared/core/message.ts';
import { daysAhead, dayInWords, hasTwelveHours } from '#shared/schedule/calendar-words.ts';
import { timeInWords, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { MINUTE_MS, wallTimeAt } from '#shared/schedule/zone.ts';

const HOUR_MS = 60 * MINUTE_MS;

/** By the shop's clock. A time that daylight saving repeats has its zone, as in "01:30 BST". */
export function pickupTimeInWords(t: Translate, at: number, timeZone: string): string {
  const wallTime = wallTimeAt(at, timeZone);
  const isRepeated = [-HOUR_MS, HOUR_MS].some((by) => wallTimeAt(at + by, timeZone) === wallTime);
  if (!isRepeated) return timeInWords(t, wallTime);
  const hour = hasTwelveHours(t) ? 'numeric' : '2-digit';
  const options = { timeZone, hour, minute: '2-digit', timeZoneName: 'short' } as const;
  return new Intl.DateTimeFormat(formatLocale(t), options).format(at);
}

/** "Tomorrow at 09:15", or "Friday 15 Jan at 09:15". */
export function pickupInWords(t: Translate, at: number, timeZone: string, now: number): string {
  const [wallTime, today] = [wallTimeAt(at, timeZone), wallTimeAt(now, timeZone)];
  const isNear = Math.abs(daysAhead(wallTime, today)) <= 1;
  const day = isNear ? dayInWords(t, wallTime, today) : weekdayAndDate(t, wallTime, today, 'long');
  return capitalised(
    t,
    t('pickup|{day} at {time}', { day, time: pickupTimeInWords(t, at, timeZone) }),
  );
}

/** Whether this phone's clock would show another time than the shop's. */
export const isElsewhere = (at: number, timeZone: string): boolean =>
  wallTimeAt(at, timeZone) !== at - new Date(at).getTimezoneOffset() * MINUTE_MS;
