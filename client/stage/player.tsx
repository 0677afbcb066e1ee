import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { useSyncExternalStore, type ReactNode } from 'react';
import type { Anchor } from '#shared/feed/anchor.ts';
import { type Direction, type Programme } from '#shared/programme/programme.ts';
import type { Clock } from './playback/clock.ts';
import type { MediaSources } from './media-sources.ts';
import { OnAir } from './on-air.tsx';
import type { PlayerReports } from '#client/drawing/reports.ts';
import { createPlayback, type Playing } from './playback/playback.ts';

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
  /** Has the last word on what plays, for a player that shares its screen with others. */
  revise?: (playing: Playing) => Playing;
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
  const { programme, anchor, windowKeys = false, empty, revise, onBetweenItems, ...stage } = props;
  const [playback] = useState(() => createPlayback(props.clock, programme, anchor));
  useLayoutEffect(() => playback.load(programme, anchor), [playback, programme, anchor]);
  const due = useSyncExternalStore(playback.subscribe, playback.getPlaying);
  const playing = useMemo(() => revise?.(due) ?? due, [revise, due]);
  useStepKeys(windowKeys, playback.step);

  const { current } = playing;
  const reportBoundary = useEffectEvent(() => onBetweenItems?.());
  const boundary = current?.turn ?? due;
  useEffect(() => reportBoundary(), [boundary]);

  return current ? <OnAir {...stage} {...playing} current={current} playback={playback} /> : empty;
}
