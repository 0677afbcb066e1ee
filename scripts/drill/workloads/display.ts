import { createServerClock } from '#client/display/clock/server-clock.ts';
import { openLink } from '#client/display/link.ts';
import type { DisplayAuth } from '#shared/protocol/events.ts';
import type { Surroundings } from './workload.ts';

/** The player's own link, with its own rules for reconnecting. Gives the revision that it holds. */
export function openDisplay({ url, lifetime }: Surroundings, auth: DisplayAuth): () => number {
  let revision = -1;
  const link = openLink({
    origin: url,
    auth,
    clock: createServerClock(Date.now),
    storedFeed: Promise.resolve(undefined),
    onChange: (state) => (revision = state.status === 'playing' ? state.feed.revision : -1),
    onConnect: () => {},
    onOutdated: () => {},
  });
  lifetime.onEnd(async () => link.close());
  return () => revision;
}
