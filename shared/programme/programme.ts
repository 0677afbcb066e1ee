import type { FeedItem } from '../feed/feed.ts';
import { isOnAir } from '../schedule/on-air.ts';

/** All that playback needs of a feed. */
export interface Programme {
  items: readonly FeedItem[];
  timeZone: string;
}

export type Direction = 'next' | 'previous';

/** The items that take turns at an instant, in order. */
export function rotationAt({ items, timeZone }: Programme, at: number): FeedItem[] {
  return items.filter((item) => isOnAir(item, timeZone, at));
}

/** Every item in the order met on one lap from `itemId`, which itself comes last. */
export function lapFrom(
  items: readonly FeedItem[],
  itemId: string | undefined,
  direction: Direction,
): FeedItem[] {
  const ordered = direction === 'next' ? items : [...items].reverse();
  const after = ordered.findIndex(({ id }) => id === itemId) + 1;
  return [...ordered.slice(after), ...ordered.slice(0, after)];
}
