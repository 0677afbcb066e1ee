import { Refusal } from '#shared/core/refusal.ts';
import { applyOperation } from '#shared/feed/apply-operation.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Operation } from '#shared/feed/operation.ts';

export type Feeds = readonly EditableFeed[];

export interface Change {
  /** It lands here or nowhere, whichever feed is selected or business signed in by then. */
  feedId: string;
  operation: Operation;
  madeAt: number;
}

export function findFeed(feeds: Feeds, feedId: string): EditableFeed | undefined {
  return feeds.find(({ id }) => id === feedId);
}

/** Of two snapshots of one feed, the higher revision stays. An unknown feed is left out. */
export function withNewer(feeds: Feeds, feed: EditableFeed): Feeds {
  return feeds.map((known) =>
    known.id === feed.id && known.revision <= feed.revision ? feed : known,
  );
}

export function withFeed(feeds: Feeds, feed: EditableFeed): Feeds {
  return findFeed(feeds, feed.id) ? withNewer(feeds, feed) : [...feeds, feed];
}

export function onlyListed(feeds: Feeds, feedIds: readonly string[]): Feeds {
  return feedIds.flatMap((id) => findFeed(feeds, id) ?? []);
}

// A change that no longer fits is left out here. The server's answer to it tells the user why.
export function withChange(feeds: Feeds, change: Change): Feeds {
  const changed = attempt(feeds, change);
  return changed instanceof Refusal ? feeds : withNewer(feeds, changed);
}

export function attempt(feeds: Feeds, change: Change): EditableFeed | Refusal {
  const feed = findFeed(feeds, change.feedId);
  if (!feed) return new Refusal('feed-not-found');
  try {
    return { ...feed, items: applyOperation(feed, change.operation, change.madeAt) };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
