import type { ReactNode } from 'react';
import type { Clock } from '#shared/playback/clock.ts';
import { rotationAt, type Programme } from '#shared/playback/programme.ts';
import { itemOnAir } from '#shared/playback/timeline.ts';
import { OnAir } from './on-air.tsx';
import { usePlayback } from './use-playback.ts';
import { useStepKeys } from './use-step-keys.ts';

interface PlayerProps extends Programme {
  /** Read once, when the player mounts. `createDeviceClock()` does for a page with no server. */
  clock: Clock;
  /** Takes the arrow keys and the space bar from the whole window. */
  windowKeys?: boolean;
  /** Shown while nothing is on air. */
  empty?: ReactNode;
}

/** Plays items in a loop, filling its parent, which needs a height. */
export function Player({ clock, windowKeys = false, empty, ...programme }: PlayerProps): ReactNode {
  const [timeline, playback] = usePlayback(programme, clock);
  useStepKeys(windowKeys, playback.step);

  const item = itemOnAir(timeline);
  if (!item || !timeline.slot) return empty;
  return (
    <OnAir
      item={item}
      slot={timeline.slot}
      rotation={rotationAt(timeline.programme, timeline.at)}
      playback={playback}
      clock={clock}
    />
  );
}
