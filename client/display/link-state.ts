import type { Snapshot } from './read-snapshot.ts';

export type Fault = 'business-name-required' | 'business-not-found' | 'feed-not-loaded';

export type LinkState =
  | { status: 'loading' }
  | { status: 'failed'; fault: Fault }
  /** `isCurrent` is false for a feed that came from the store, or over an earlier connection. */
  | { status: 'playing'; feed: Snapshot; isCurrent: boolean };

export type LinkEvent =
  | { kind: 'connected' }
  | { kind: 'received' | 'restored'; feed: Snapshot }
  | { kind: 'failed'; fault: Fault };

export function nextLinkState(state: LinkState, event: LinkEvent): LinkState {
  const playing = state.status === 'playing' ? state : undefined;
  switch (event.kind) {
    case 'connected':
      // The server may have been restored from a backup, whose revisions are lower.
      return playing ? { ...playing, isCurrent: false } : state;
    case 'received':
      if (playing?.isCurrent && event.feed.revision < playing.feed.revision) return state;
      return { status: 'playing', feed: event.feed, isCurrent: true };
    case 'restored': {
      const isDeleted = state.status === 'failed' && state.fault === 'business-not-found';
      return playing || isDeleted
        ? state
        : { status: 'playing', feed: event.feed, isCurrent: false };
    }
    case 'failed':
      // Unless the business was deleted, no error is worth showing in place of its feed.
      if (playing && event.fault !== 'business-not-found') return playing;
      return { status: 'failed', fault: event.fault };
  }
}
