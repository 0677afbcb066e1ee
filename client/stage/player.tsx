import { useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import type { Anchor } from '#shared/feed/anchor.ts';
import { type Direction, type Programme } from '#shared/programme/programme.ts';
import type { Clock } from './playback/clock.ts';
import type { MediaSources } from './media-sources.ts';
import { OnAir } from './on-air.tsx';
import type { PlayerReports } from '#client/drawing/reports.ts';
import { createPlayback } from './playback/playback.ts';

interface PlayerProps extends PlayerReports {
  programme: Programme;
  /** Without these, every file is streamed from its own address. */
  sources?: MediaSources;
  /** Read once, when the player mounts. `createDeviceClock()` does for a page with no server. */
  clock: Clock;
  /** Keeps the player in step with others. One that mounts without it keeps its own time. */
  anchor?: Anchor;
  /** Hides the counter, the countdown and the buttons. */
  bare?: boolean;
  /** Takes the arrow keys and the space bar from the whole window. */
  windowKeys?: boolean;
  /** Shown while nothing is on air. */
  empty?: ReactNode;
}

const DIRECTIONS: Partial<Record<string, Direction>> = {
  ArrowRight: 'next',
  ' ': 'next',
  ArrowLeft: 'previous',
};

/** Listens on the window, so it suits only a player that has the page to itself. */
function useStepKeys(isEnabled: boolean, onStep: (direction: Direction) => void): void {
  useEffect(() => {
    if (!isEnabled) return undefined;
    function onKeyDown(event: KeyboardEvent): void {
      const direction = DIRECTIONS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      // Space presses a focused button, which would make two steps of one.
      if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      onStep(direction);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [isEnabled, onStep]);
}

/** Plays a programme in a loop, filling its parent, which needs a height. */
export function Player(props: PlayerProps): ReactNode {
  const { programme, anchor, windowKeys = false, empty, onBetweenItems, ...stage } = props;
  const [playback] = useState(() => createPlayback(props.clock, programme, anchor));
  useLayoutEffect(() => playback.load(programme, anchor), [playback, programme, anchor]);
  const playing = useSyncExternalStore(playback.subscribe, playback.getPlaying);
  useStepKeys(windowKeys, playback.step);

  const { current } = playing;
  const reportBoundary = useEffectEvent(() => onBetweenItems?.());
  const boundary = current?.turn ?? playing;
  useEffect(() => reportBoundary(), [boundary]);

  return current ? <OnAir {...stage} {...playing} current={current} playback={playback} /> : empty;
}
