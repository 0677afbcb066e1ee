import type { Announcements, UniqueIdentifier } from '@dnd-kit/core';
import type { FeedItem } from '#shared/feed/feed.ts';

type Target = { id: UniqueIdentifier } | null;

/** What a screen reader says during a reorder. The library's own words would read out ids. */
export function dragAnnouncements(items: readonly FeedItem[]): Announcements {
  const find = (target: Target): FeedItem | undefined => items.find(({ id }) => id === target?.id);
  const title = (target: Target): string => find(target)?.content.title ?? 'The item';
  const place = (target: Target): string => `position ${find(target)?.order} of ${items.length}`;
  return {
    onDragStart: ({ active }) => `Picked up ${title(active)}.`,
    onDragOver: ({ active, over }) => (over ? `${title(active)} is at ${place(over)}.` : undefined),
    onDragEnd: ({ active, over }) => `Dropped ${title(active)} at ${place(over ?? active)}.`,
    onDragCancel: ({ active }) => `${title(active)} was not moved.`,
  };
}
