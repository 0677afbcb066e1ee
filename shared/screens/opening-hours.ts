import { windowFrom, type TimeWindow } from '../schedule/windows.ts';
import type { Shop } from './shop.ts';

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
