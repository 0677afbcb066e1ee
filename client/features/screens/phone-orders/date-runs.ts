import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MAX_CLOSED_DATES, TOO_MANY_CLOSED_DATES } from '#shared/orders/phone-limits.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';

/** Sorted dates, with those that follow one another put together. */
export function runsOf(dates: string[]): string[][] {
  const runs: string[][] = [];
  for (const date of dates) {
    const run = runs.at(-1);
    if (run?.at(-1) === dateOf(Date.parse(date) - DAY_MS)) run.push(date);
    else runs.push([date]);
  }
  return runs;
}

/** From what two date fields hold, both included. */
export function datesBetween(first: string, last: string): string[] {
  const start = Date.parse(first);
  const length = (Date.parse(last) - start) / DAY_MS + 1;
  if (Number.isNaN(length)) throw new Refusal('invalid-input', msg('Please choose a date.'));
  if (length < 1)
    throw new Refusal('invalid-input', msg('The last day cannot be before the first.'));
  if (length > MAX_CLOSED_DATES) throw new Refusal('invalid-input', TOO_MANY_CLOSED_DATES);
  return Array.from({ length }, (_, index) => dateOf(start + index * DAY_MS));
}
