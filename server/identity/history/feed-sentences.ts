import { isDeepStrictEqual } from 'node:util';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { StoredStatus } from '#shared/schedule/on-air.ts';

interface FeedState {
  name: string;
  timeZone: string;
  isPublic: boolean;
  items: FeedItem[];
  recentOperationIds: string[];
}

const STATUS_VERBS: Record<StoredStatus, string> = {
  active: 'Published',
  paused: 'Paused',
  draft: 'Made a draft of',
};

const titleOf = ({ content }: FeedItem): string => `“${content.title}”`;

/** Less what has a sentence of its own, and what every edit changes. */
function substanceOf({ content, expiresAt }: FeedItem): object {
  const substance = { ...content, expiresAt, title: '', status: '', updatedAt: '' };
  return Object.entries(substance)
    .filter(([, value]) => value !== undefined)
    .toSorted(([one], [other]) => one.localeCompare(other));
}

function edits(old: FeedItem, item: FeedItem): string[] {
  return [
    old.content.title !== item.content.title && `Renamed ${titleOf(old)} to ${titleOf(item)}`,
    !isDeepStrictEqual(substanceOf(old), substanceOf(item)) && `Edited ${titleOf(item)}`,
    old.status !== item.status && `${STATUS_VERBS[item.status]} ${titleOf(item)}`,
  ].filter((each) => each !== false);
}

/** A move shifts the items that it passes by one place, so the moved one has gone furthest. */
function move(before: FeedItem[], after: FeedItem[]): string[] {
  const distanceOf = (item: FeedItem): number =>
    Math.abs(after.indexOf(item) - before.findIndex(({ id }) => id === item.id));
  const [moved] = after.toSorted((one, other) => distanceOf(other) - distanceOf(one));
  if (!moved || distanceOf(moved) === 0) return [];
  return [`Moved ${titleOf(moved)} to place ${after.indexOf(moved) + 1}`];
}

function itemSentences({ items: before }: FeedState, { items: after, name }: FeedState): string[] {
  const old = new Map(before.map((item) => [item.id, item]));
  const kept = new Set(after.map(({ id }) => id));
  const added = after.filter(({ id }) => !old.has(id));
  const removed = before.filter(({ id }) => !kept.has(id));
  if (added.length + removed.length > 0) {
    return [
      ...added.map((item) => `Added ${titleOf(item)} to “${name}”.`),
      ...removed.map((item) => `Removed ${titleOf(item)} from “${name}”.`),
    ];
  }
  const edited = after.flatMap((item) => edits(old.get(item.id) ?? item, item));
  return [...edited, ...move(before, after)].map((words) => `${words} in “${name}”.`);
}

/** What one write did to a feed. One that the clock or a conversion caused says nothing. */
export function feedSentences(before: FeedState, after: FeedState): string[] {
  if (before.recentOperationIds.at(-1) !== after.recentOperationIds.at(-1))
    return itemSentences(before, after);

  const { name, timeZone, isPublic } = after;
  return [
    before.name !== name && `Renamed the feed “${before.name}” to “${name}”.`,
    before.timeZone !== timeZone && `Changed the time zone of the feed “${name}” to ${timeZone}.`,
    before.isPublic !== isPublic &&
      (isPublic ? `Let anyone watch “${name}”.` : `Limited “${name}” to paired screens.`),
  ].filter((each) => each !== false);
}
