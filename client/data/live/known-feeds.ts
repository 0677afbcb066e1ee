import type { EditableFeed } from '#shared/feed/feed.ts';

export type Feeds = readonly EditableFeed[];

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

/** Makes in `feeds` the changes that lead from one of the server's lists to the next. */
export function withChanges(feeds: Feeds, before: Feeds, after: Feeds): Feeds {
  const kept = feeds.filter(({ id }) => findFeed(after, id) ?? !findFeed(before, id));
  return after.filter((feed) => !before.includes(feed)).reduce(withFeed, kept);
}
