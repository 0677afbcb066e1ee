import { windowFrom, type TimeWindow } from '../schedule/windows.ts';
import type { OpeningPeriod, Shop } from './shop.ts';

export type Hours = Pick<Shop, 'timeZone' | 'openingHours'>;

/** The opening period that holds `now`, or else the next one. */
function periodFrom({ timeZone, openingHours }: Hours, now: number): TimeWindow | undefined {
  if (!openingHours) return { start: -Infinity, end: Infinity };
  let earliest: TimeWindow | undefined;
  for (const { weekday, opens, closes } of openingHours) {
    const content = {
      scheduleType: 'daily' as const,
      weekdays: [weekday],
      scheduledTime: opens,
      scheduledEndTime: closes,
    };
    const period = windowFrom({ content }, timeZone, now);
    if (period && (!earliest || period.start < earliest.start)) earliest = period;
  }
  return earliest;
}

export function isOpen(hours: Hours, now: number): boolean {
  const period = periodFrom(hours, now);
  return period !== undefined && period.start <= now;
}

/** The next instant at which the shop may open or close, or `Infinity`. */
export function nextOpeningEdge(hours: Hours, now: number): number {
  const period = periodFrom(hours, now);
  if (!period) return Infinity;
  return period.start > now ? period.start : period.end;
}

/** How long the shop is open between two instants. Periods that overlap count once. */
export function openMsBetween(hours: Hours, from: number, until: number): number {
  let total = 0;
  for (let at = from; at < until;) {
    const period = periodFrom(hours, at);
    if (!period || period.start >= until) break;
    total += Math.min(period.end, until) - Math.max(period.start, at);
    at = period.end;
  }
  return total;
}

const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** Two periods of which the second opens before the first has closed. The week is a circle. */
export function findOverlap(periods: OpeningPeriod[]): [OpeningPeriod, OpeningPeriod] | undefined {
  const startOf = ({ weekday, opens }: OpeningPeriod): number =>
    weekday * DAY_MINUTES + minutesOf(opens);
  for (const [place, first] of periods.entries()) {
    const length = (minutesOf(first.closes) - minutesOf(first.opens) + DAY_MINUTES) % DAY_MINUTES;
    const opensMeanwhile = (other: OpeningPeriod): boolean =>
      (startOf(other) - startOf(first) + WEEK_MINUTES) % WEEK_MINUTES < (length || DAY_MINUTES);
    const second = periods.find((other, index) => index !== place && opensMeanwhile(other));
    if (second) return [first, second];
  }
  return undefined;
}
