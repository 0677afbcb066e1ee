// Everything here takes wall times, so it reads the same on a device in any zone.
import { DAY_MS, startOfDay } from './zone.ts';

export const ALL_WEEKDAYS: readonly number[] = [1, 2, 3, 4, 5, 6, 7];

const LOCALE = 'en';

function formatOf(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: 'UTC' });
}

// Marked as pure, so that a player which needs only `dateOf` leaves them out.
const WEEKDAY = /* @__PURE__ */ formatOf({ weekday: 'long' });
const SHORT_WEEKDAY = /* @__PURE__ */ formatOf({ weekday: 'short' });
const SHORT_MONTH = /* @__PURE__ */ formatOf({ month: 'short' });

/** 1 January 2024 was a Monday. */
const someDayOn = (weekday: number): number => Date.UTC(2024, 0, weekday);

export const weekdayName = (weekday: number): string => WEEKDAY.format(someDayOn(weekday));
export const shortWeekdayName = (weekday: number): string =>
  SHORT_WEEKDAY.format(someDayOn(weekday));

/** `YYYY-MM-DD`. */
export function dateOf(wallTime: number): string {
  return new Date(wallTime).toISOString().slice(0, 10);
}

/** `HH:mm`. */
export function timeOf(wallTime: number): string {
  return new Date(wallTime).toISOString().slice(11, 16);
}

/** "15 Jan", with the year unless it is that of `today`. */
export function dateInWords(wallTime: number, today: number): string {
  const date = new Date(wallTime);
  // British English has this order, but writes "Sept" on some engines and "Sep" on others.
  const words = `${date.getUTCDate()} ${SHORT_MONTH.format(date)}`;
  const year = date.getUTCFullYear();
  return year === new Date(today).getUTCFullYear() ? words : `${words} ${year}`;
}

/** "tomorrow", or "Fri 15 Jan". */
export function dayInWords(wallTime: number, today: number): string {
  const daysAhead = (startOfDay(wallTime) - startOfDay(today)) / DAY_MS;
  return Math.abs(daysAhead) <= 1
    ? new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' }).format(daysAhead, 'day')
    : `${SHORT_WEEKDAY.format(wallTime)} ${dateInWords(wallTime, today)}`;
}

/** "Weekdays", "Fridays", "Tue to Sat" or "Mon, Wed, Fri". */
export function weekdaysInWords(weekdays = ALL_WEEKDAYS): string {
  const days = ALL_WEEKDAYS.filter((day) => weekdays.includes(day));
  const [first = 1, last = first] = [days[0], days.at(-1)];
  if (days.length === 7) return 'Every day';
  if (days.join() === '1,2,3,4,5') return 'Weekdays';
  if (days.join() === '6,7') return 'Weekends';
  if (days.length === 1) return `${weekdayName(first)}s`;
  const isRun = days.length > 2 && last - first + 1 === days.length;
  return isRun
    ? `${shortWeekdayName(first)} to ${shortWeekdayName(last)}`
    : days.map(shortWeekdayName).join(', ');
}

/** From one `HH:mm` to another, which falls on the next day unless it is later. */
export function hoursInWords(from: string, until = '00:00'): string {
  if (until === '00:00') return from === '00:00' ? 'all day' : `${from} to midnight`;
  return until > from ? `${from} to ${until}` : `${from} to ${until} the next day`;
}
