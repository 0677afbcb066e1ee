import type { Snapshot } from './read-snapshot.ts';

export type Fault = 'business-name-required' | 'business-not-found' | 'feed-not-loaded';

export type LinkState =
  | { status: 'loading' }
  | { status: 'failed'; fault: Fault }
  /** `isCurrent` is false for a feed that came over an earlier connection. */
  | { status: 'playing'; feed: Snapshot; isCurrent: boolean };

export type LinkEvent =
  { kind: 'connected' } | { kind: 'received'; feed: Snapshot } | { kind: 'failed'; fault: Fault };

export function nextLinkState(state: LinkState, event: LinkEvent): LinkState {
  const playing = state.status === 'playing' ? state : undefined;
  switch (event.kind) {
    case 'connected':
      // The server may have been restored from a backup, whose revisions are lower.
      return playing ? { ...playing, isCurrent: false } : state;
    case 'received':
      if (playing?.isCurrent && event.feed.revision < playing.feed.revision) return state;
      return { status: 'playing', feed: event.feed, isCurrent: true };
    case 'failed':
      // No error is worth showing to passers-by while there is something to play.
      return playing ?? { status: 'failed', fault: event.fault };
  }
}
