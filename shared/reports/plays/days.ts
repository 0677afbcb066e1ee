import { dateOf } from '../../schedule/calendar-words.ts';
import { DAY_MS, instantOf, wallTimeOf } from '../../schedule/zone.ts';
import type { Span } from './spans.ts';

/** Days are written `YYYY-MM-DD`, and a range includes both of its ends. */
export interface DayRange {
  from: string;
  to: string;
}

export function midnightOf(day: string): number {
  return wallTimeOf(day, '00:00');
}

export function addDays(day: string, count: number): string {
  return dateOf(midnightOf(day) + count * DAY_MS);
}

export function countDays({ from, to }: DayRange): number {
  return (midnightOf(to) - midnightOf(from)) / DAY_MS + 1;
}

export function daysIn(range: DayRange): string[] {
  return Array.from({ length: countDays(range) }, (_, index) => addDays(range.from, index));
}

export function spanOf({ from, to }: DayRange, timeZone: string): Span {
  return [instantOf(midnightOf(from), timeZone), instantOf(midnightOf(to) + DAY_MS, timeZone)];
}
