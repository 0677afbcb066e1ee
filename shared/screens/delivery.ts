import type { EditableFeed, Feed } from '../feed/feed.ts';
import { groupScreens, type ScreenGroups } from './named-screens.ts';
import type { Fleet, Screen } from './screen.ts';

export type Delivery = 'live' | 'offline' | 'downloading' | 'waiting';

/** A pickup screen shows order numbers only, so it can never be behind with a feed. */
export function playsFeed({ role }: Pick<Screen, 'role'>): boolean {
  return role !== 'pickup';
}

/** A screen counts as live only once it holds the revision and that revision's files. */
export function deliveryTo(
  { role, online, revision, report }: Screen,
  feed: Pick<EditableFeed, 'revision' | 'commonRevision'>,
): Delivery {
  if (!online) return 'offline';
  if (!playsFeed({ role })) return 'live';
  const due = feed.commonRevision ?? feed.revision;
  if (!report || revision === null || revision < due) return 'waiting';
  const { held, total, isStreaming } = report.downloads;
  return held >= total || isStreaming ? 'live' : 'downloading';
}

/** How far one revision of a feed has got with the screens that play it. */
export interface FeedReceipt extends Pick<Feed, 'id' | 'revision'> {
  deliveries: ScreenGroups<Delivery>;
}

export function receiptFor(fleet: Fleet, feed: EditableFeed): FeedReceipt {
  const deliveries = groupScreens(fleet, (screen) =>
    playsFeed(screen) && screen.feedId === feed.id ? deliveryTo(screen, feed) : undefined,
  );
  return { id: feed.id, revision: feed.revision, deliveries };
}
