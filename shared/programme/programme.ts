import { durationOf, playsToEnd } from '../content/content.ts';
import { DEFAULT_DURATION_SECONDS } from '../content/limits.ts';
import { isSoldOutIn, itemIn, slotIdOf, type Feed, type FeedItem } from '../feed/feed.ts';
import { TRANSITION_MS } from '../feed/limits.ts';
import { hasReadyMedia } from '../schedule/on-air.ts';
import { windowFrom, type Scheduled } from '../schedule/windows.ts';

/** A place in the loop. Timing goes by the first three fields, and never looks into the item. */
export interface Slot {
  id: string;
  lengthMs: number;
  schedule: Scheduled;
  item: FeedItem;
}

/** What one shop can play of a feed. Only the clock is left to decide what is on. */
export interface Programme {
  slots: readonly Slot[];
  timeZone: string;
}

export type Direction = 'next' | 'previous';

/** Leaves out drafts, paused items, videos that are not ready, and what the shop has sold out. */
export function compile(feed: Pick<Feed, 'items' | 'timeZone'>, shopId?: string): Programme {
  const slots = feed.items
    .filter((item) => item.status === 'active' && hasReadyMedia(item) && !isSoldOutIn(item, shopId))
    .map((item) => itemIn(item, shopId))
    .map((item) => ({ id: slotIdOf(item), lengthMs: lengthOf(item), schedule: item, item }));
  return { slots, timeZone: feed.timeZone };
}

/** A video runs during its transition. Anything else has its own time after it. */
function lengthOf({ content, media }: FeedItem): number {
  if (!playsToEnd(content)) return TRANSITION_MS + durationOf(content, media);
  return Math.max(Math.round(media?.durationMs ?? DEFAULT_DURATION_SECONDS * 1000), TRANSITION_MS);
}

/** The slots that take turns at an instant, in order. */
export function rotationAt({ slots, timeZone }: Programme, at: number): Slot[] {
  return slots.filter(({ schedule }) => {
    const window = windowFrom(schedule, timeZone, at);
    return window !== undefined && window.start <= at;
  });
}

export const itemsOnAir = (programme: Programme, at: number): FeedItem[] =>
  rotationAt(programme, at).map(({ item }) => item);

/** Every slot in the order met on one lap from `id`, which itself comes last. */
export function lapFrom(
  slots: readonly Slot[],
  id?: string,
  direction: Direction = 'next',
): Slot[] {
  const ordered = direction === 'next' ? slots : [...slots].reverse();
  const after = ordered.findIndex((slot) => slot.id === id) + 1;
  return [...ordered.slice(after), ...ordered.slice(0, after)];
}
