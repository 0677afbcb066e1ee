import type { Feed } from '../feed/feed.ts';
import type { Screen } from './screen.ts';

export type Delivery = 'live' | 'offline' | 'downloading' | 'waiting';

/** A screen counts as live only once it holds the revision and that revision's files. */
export function deliveryTo(
  { online, revision, report }: Screen,
  feed: Pick<Feed, 'revision'>,
): Delivery {
  if (!online) return 'offline';
  if (!report || revision === null || revision < feed.revision) return 'waiting';
  const { held, total, isStreaming } = report.downloads;
  return held >= total || isStreaming ? 'live' : 'downloading';
}
