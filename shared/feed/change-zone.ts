import { typedEndOf, wallTimeOfEnd } from '../schedule/typed-end.ts';
import { endOf, startOf } from '../schedule/windows.ts';
import { instantOf, wallTimeAt } from '../schedule/zone.ts';
import type { FeedItem } from './feed.ts';

/** Moves items to another time zone, so that each date and time still reads as it was typed. */
export function changeZone(items: readonly FeedItem[], from: string, to: string): FeedItem[] {
  const iso = (instant: number): string => new Date(instant).toISOString();
  return items.map((item) => ({
    ...item,
    ...(item.scheduledFor && { scheduledFor: iso(startOf(item.content, to)) }),
    ...(item.expiresAt && { expiresAt: iso(instantOf(wallEndOf(item, from), to)) }),
  }));
}

/** A time that daylight saving skips is stored as the jump, but the next zone may have that time. */
function wallEndOf(item: FeedItem, timeZone: string): number {
  const typed = typedEndOf(item, timeZone);
  return typed ? wallTimeOfEnd(typed, item.content) : wallTimeAt(endOf(item), timeZone);
}
