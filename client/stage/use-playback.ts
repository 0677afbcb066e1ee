import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Clock } from '#shared/playback/clock.ts';
import type { Programme } from '#shared/playback/programme.ts';
import type { Timeline } from '#shared/playback/timeline.ts';
import { createPlayback, type Playback } from './playback.ts';

export function usePlayback({ items, timeZone }: Programme, clock: Clock): [Timeline, Playback] {
  const [playback] = useState(() => createPlayback({ items, timeZone }, clock));
  useLayoutEffect(() => playback.load({ items, timeZone }), [playback, items, timeZone]);
  return [useSyncExternalStore(playback.subscribe, playback.getTimeline), playback];
}
