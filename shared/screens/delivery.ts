import type { EditableFeed } from '../feed/feed.ts';
import type { Screen } from './screen.ts';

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
