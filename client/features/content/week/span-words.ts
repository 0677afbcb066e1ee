import type { Span } from '#shared/programme/week.ts';
import { timeOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, startOfDay } from '#shared/schedule/zone.ts';

/** The stretches of one day, such as "00:00 to 07:00, 22:00 to midnight". */
export function spansInWords(spans: readonly Span[]): string {
  const words = spans.map(({ from, until }) => {
    if (until - from === DAY_MS) return 'All day';
    return `${timeOf(from)} to ${until === startOfDay(until) ? 'midnight' : timeOf(until)}`;
  });
  return words.join(', ');
}
