import { useState } from 'react';
import { mainFileOf, playsToEnd } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { Showing } from './playback/playback.ts';

export interface Layer {
  key: string;
  item: FeedItem;
  isStill?: boolean;
}

export interface Layers {
  /** Under `shown` until the transition is over. */
  leaving?: Layer;
  shown?: Layer;
  /** Loading out of sight. It takes over once it has a frame. */
  waiting?: Layer;
  /** Loading ahead of its turn. If it has a frame by then, it takes over with no wait. */
  cued?: Layer;
  showWaiting: () => void;
  markCuedReady: () => void;
  dropLeaving: () => void;
}

interface State extends Pick<Layers, 'leaving' | 'shown'> {
  changes: number;
  readyKey?: string;
}

// A photo can be swapped in place, as the browser keeps the old one meanwhile. A video cannot.
function identityOf({ item: { id, content }, isStill }: Layer | Showing): string {
  return playsToEnd(content) && !isStill ? `${id} ${mainFileOf(content)}` : id;
}

/** What is on the screen, which trails what playback wants while media loads. */
export function useLayers(wanted: Showing, next?: Showing): Layers {
  const [state, setState] = useState<State>({ changes: 0 });
  const { leaving, shown, changes, readyKey } = state;

  function newLayer(showing: Showing): Layer | undefined {
    const { item, turn, isStill } = showing;
    if (shown && identityOf(shown) === identityOf(showing)) return undefined;
    // A video that failed out of sight gets a new element, and so a new try, at its next turn.
    const attempt = playsToEnd(item.content) ? turn : 0;
    return { key: `${changes} ${attempt} ${identityOf(showing)}`, item, isStill };
  }

  const waiting = newLayer(wanted);
  const cued = next && next.item.id !== wanted.item.id ? newLayer(next) : undefined;
  const showWaiting = (): void =>
    setState({ leaving: shown, shown: waiting, changes: changes + 1 });

  if (waiting && waiting.key === readyKey) showWaiting();
  else if (readyKey && readyKey !== cued?.key) setState({ ...state, readyKey: undefined });
  else if (shown && !waiting && shown.item !== wanted.item) {
    setState({ ...state, shown: { ...shown, item: wanted.item } });
  }

  return {
    leaving,
    shown,
    waiting,
    cued,
    showWaiting,
    markCuedReady: () => setState((current) => ({ ...current, readyKey: cued?.key })),
    dropLeaving: () => setState((current) => ({ ...current, leaving: undefined })),
  };
}
