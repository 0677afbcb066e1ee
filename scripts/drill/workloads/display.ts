import { createServerClock } from '#client/player/clock/server-clock.ts';
import type { LinkState } from '#client/player/link/link-state.ts';
import { openLink, type Link } from '#client/player/link/link.ts';
import type { DisplayAuth } from '#shared/protocol/events.ts';
import type { Surroundings } from './workload.ts';

/** The player's own link, with its own rules for reconnecting. */
export function connectDisplay(
  { url, lifetime }: Surroundings,
  auth: DisplayAuth,
  onChange: (state: LinkState) => void,
): Link {
  const link = openLink({
    origin: url,
    auth,
    clock: createServerClock(Date.now),
    storedFeed: Promise.resolve(undefined),
    onChange,
    onConnect: () => {},
    onOutdated: () => {},
  });
  lifetime.onEnd(async () => link.close());
  return link;
}

/** Gives the revision that a display holds. */
export function openDisplay(surroundings: Surroundings, auth: DisplayAuth): () => number {
  let revision = -1;
  connectDisplay(surroundings, auth, (state) => {
    revision = state.status === 'playing' ? state.feed.revision : -1;
  });
  return () => revision;
}
