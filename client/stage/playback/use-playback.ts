import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Clock } from '#shared/programme/clock.ts';
import { createPlayback, type Playback, type Playing, type Source } from './playback.ts';
import { createSharedPlayback } from './shared-playback.ts';

export function usePlayback(source: Source, clock: Clock): [Playing, Playback] {
  const { items, timeZone, anchor } = source;
  const create = anchor ? createSharedPlayback : createPlayback;
  const [playback] = useState(() => create({ items, timeZone, anchor }, clock));
  useLayoutEffect(
    () => playback.load({ items, timeZone, anchor }),
    [playback, items, timeZone, anchor],
  );
  return [useSyncExternalStore(playback.subscribe, playback.getTimeline), playback];
}
