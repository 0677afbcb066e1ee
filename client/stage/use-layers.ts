import { useState } from 'react';
import type { FeedItem } from '#shared/feed/feed.ts';

export interface Layer {
  key: string;
  item: FeedItem;
}

export interface Layers {
  /** Under `shown` until the transition is over. */
  leaving?: Layer;
  shown?: Layer;
  /** Loading out of sight. It takes over once it has a frame. */
  waiting?: Layer;
  showWaiting: () => void;
  dropLeaving: () => void;
}

interface State extends Pick<Layers, 'leaving' | 'shown'> {
  changes: number;
}

// A photo can be swapped in place, as the browser keeps the old one meanwhile. A video cannot.
function identityOf({ id, content }: FeedItem): string {
  return content.type === 'video' ? `${id} ${content.videoFile}` : id;
}

/** What is on the screen, which trails what the timeline wants while media loads. */
export function useLayers(wanted: FeedItem, turn: number): Layers {
  const [state, setState] = useState<State>({ changes: 0 });
  const { leaving, shown, changes } = state;

  const isShown = shown !== undefined && identityOf(shown.item) === identityOf(wanted);
  if (isShown && shown.item !== wanted) setState({ ...state, shown: { ...shown, item: wanted } });
  // A video that failed out of sight gets a new element, and so a new try, at its next turn.
  const attempt = wanted.content.type === 'video' ? turn : 0;
  const key = `${changes} ${attempt} ${identityOf(wanted)}`;
  const waiting = isShown ? undefined : { key, item: wanted };

  return {
    leaving,
    shown,
    waiting,
    showWaiting: () => setState({ leaving: shown, shown: waiting, changes: changes + 1 }),
    dropLeaving: () => setState((current) => ({ ...current, leaving: undefined })),
  };
}
