import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Anchor } from '#shared/feed/anchor.ts';
import type { Clock } from '#shared/programme/clock.ts';
import { rotationAt, type Programme } from '#shared/programme/programme.ts';
import { itemOnAir } from '#shared/programme/timeline.ts';
import type { MediaSources } from './media-sources.ts';
import { OnAir } from './on-air.tsx';
import type { PlayerReports } from '#client/drawing/reports.ts';
import { usePlayback } from './playback/use-playback.ts';
import { useStepKeys } from './controls/use-step-keys.ts';

interface PlayerProps extends Programme, PlayerReports {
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

/** Plays items in a loop, filling its parent, which needs a height. */
export function Player(props: PlayerProps): ReactNode {
  const {
    clock,
    sources,
    windowKeys = false,
    bare,
    empty,
    onBetweenItems,
    onFailed,
    onShown,
  } = props;
  const [timeline, playback] = usePlayback(props, clock);
  useStepKeys(windowKeys, playback.step);

  const reportBoundary = useEffectEvent(() => onBetweenItems?.());
  const boundary = timeline.slot?.turn ?? timeline;
  useEffect(() => reportBoundary(), [boundary]);

  const item = itemOnAir(timeline);
  const { cued } = timeline;
  const cuedItem = itemOnAir({ ...timeline, slot: cued });
  if (!item || !timeline.slot) return empty;
  return (
    <OnAir
      item={item}
      slot={timeline.slot}
      next={cued && cuedItem && { item: cuedItem, turn: cued.turn }}
      isShared={timeline.isShared}
      rotation={rotationAt(timeline.programme, timeline.at)}
      playback={playback}
      clock={clock}
      sources={sources}
      bare={bare}
      onFailed={onFailed}
      onShown={onShown}
    />
  );
}
