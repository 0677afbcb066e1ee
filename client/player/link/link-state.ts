import type { Snapshot } from './read-snapshot.ts';

export type Fault =
  'business-name-required' | 'business-not-found' | 'feed-not-public' | 'feed-not-loaded';

export type LinkState =
  | { status: 'loading' }
  | { status: 'failed'; fault: Fault }
  /** `isCurrent` is false for a feed that came from the store, or over an earlier connection. */
  | { status: 'playing'; feed: Snapshot; isCurrent: boolean };

export type LinkEvent =
  | { kind: 'connected' }
  | { kind: 'received' | 'restored'; feed: Snapshot }
  | { kind: 'failed'; fault: Fault };

/** The server has said that this page may no longer have the feed, nor keep a copy. */
export function isWithdrawn(state: LinkState): boolean {
  if (state.status !== 'failed') return false;
  return state.fault === 'business-not-found' || state.fault === 'feed-not-public';
}

export function nextLinkState(state: LinkState, event: LinkEvent): LinkState {
  const playing = state.status === 'playing' ? state : undefined;
  switch (event.kind) {
    case 'connected':
      // The server may have been restored from a backup, whose revisions are lower.
      return playing ? { ...playing, isCurrent: false } : state;
    case 'received': {
      const isComparable = playing?.isCurrent && playing.feed.id === event.feed.id;
      if (isComparable && event.feed.revision < playing.feed.revision) return state;
      return { status: 'playing', feed: event.feed, isCurrent: true };
    }
    case 'restored':
      return playing || isWithdrawn(state)
        ? state
        : { status: 'playing', feed: event.feed, isCurrent: false };
    case 'failed': {
      const failed: LinkState = { status: 'failed', fault: event.fault };
      // No other error is worth showing in place of a feed, or of the reason why there is none.
      return (playing || isWithdrawn(state)) && !isWithdrawn(failed) ? state : failed;
    }
  }
}
