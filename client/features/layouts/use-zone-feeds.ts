import { useMemo, useState } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import type { PlayedFeed } from '#client/stage/zones/zones.tsx';
import type { Feed } from '#shared/feed/feed.ts';
import { feedsOf, type Zone } from '#shared/layouts/layout.ts';
import { compile } from '#shared/programme/programme.ts';

/** What these zones play, kept current. A still has only the first item that is on air. */
export function useZoneFeeds(zones: readonly Zone[], isStill = false): PlayedFeed[] {
  const { snapshot } = useTopic('zone-feeds', { feedIds: feedsOf({ zones }).toSorted(), isStill });
  // The last answer stays while another is asked for, so that the other zones play on.
  const [feeds, setFeeds] = useState<Feed[]>([]);
  if (snapshot && snapshot !== feeds) setFeeds(snapshot);
  return useMemo(
    () => feeds.map((feed) => ({ id: feed.id, programme: compile(feed), anchor: feed.anchor })),
    [feeds],
  );
}
