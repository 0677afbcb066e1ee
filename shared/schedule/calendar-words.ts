// Everything here takes wall times, so it reads the same on a device in any zone.
import { DAY_MS, startOfDay, weekdayOf } from './zone.ts';

export const ALL_WEEKDAYS: readonly number[] = [1, 2, 3, 4, 5, 6, 7];

const NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const NEAR_DAYS: Record<number, string> = { [-1]: 'yesterday', 0: 'today', 1: 'tomorrow' };

export function weekdayName(weekday: number): string {
  return NAMES[weekday - 1] ?? '';
}

export function shortWeekdayName(weekday: number): string {
  return weekdayName(weekday).slice(0, 3);
}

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
  const [, day, month, year] = new Date(wallTime).toUTCString().split(' ');
  const date = `${Number(day)} ${month}`;
  return Number(year) === new Date(today).getUTCFullYear() ? date : `${date} ${year}`;
}

/** "tomorrow", or "Fri 15 Jan". */
export function dayInWords(wallTime: number, today: number): string {
  const near = NEAR_DAYS[(startOfDay(wallTime) - startOfDay(today)) / DAY_MS];
  return near ?? `${shortWeekdayName(weekdayOf(wallTime))} ${dateInWords(wallTime, today)}`;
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
