import { instantOf, wallTimeAt } from '../schedule/zone.ts';
import { startOf } from '../schedule/windows.ts';
import type { FeedItem } from './feed.ts';

/** Moves items to another time zone, so that each date and time still reads as it was typed. */
export function changeZone(items: readonly FeedItem[], from: string, to: string): FeedItem[] {
  const iso = (instant: number): string => new Date(instant).toISOString();
  return items.map((item) => ({
    ...item,
    ...(item.scheduledFor && { scheduledFor: iso(startOf(item.content, to)) }),
    ...(item.expiresAt && {
      expiresAt: iso(instantOf(wallTimeAt(Date.parse(item.expiresAt), from), to)),
    }),
  }));
}
