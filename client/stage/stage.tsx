import { useEffect, useEffectEvent, useRef, type AnimationEvent, type ReactElement } from 'react';
import { TRANSITION_MS } from '#shared/feed/limits.ts';
import { ErrorBoundary } from './error-boundary.tsx';
import type { MediaSources } from './media-sources.ts';
import type { Clock } from './playback/clock.ts';
import type { Playback, Playing, Showing } from './playback/playback.ts';
import type { Failure, PlayerReports } from '#client/drawing/reports.ts';
import { Slide } from './slide.tsx';
import styles from './stage.module.css';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { playsToEnd } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { Layer, Layers } from './use-layers.ts';

export interface StageProps extends Playing, Pick<PlayerReports, 'onFailed' | 'onShown'> {
  current: Showing;
  layers: Layers;
  sources?: MediaSources;
  playback: Playback;
  clock: Clock;
}

/** Draws the layers, and tells playback what their media did. */
export function Stage(props: StageProps): ReactElement {
  const { layers, rotation, sources, playback, clock, onFailed, onShown } = props;
  const { turn, startedAt } = props.current;
  const { leaving, shown, waiting, cued } = layers;
  const wanted = waiting ?? shown;
  const report = useShownReport(waiting ? undefined : shown?.item, turn, onShown);
  const failedTurn = useRef<number>(undefined);
  // What has left the air may not stand in for an item that fails.
  const mustGiveWay = playback.isShared && !rotation.some(({ id }) => id === shown?.item.id);

  function onFrame(): void {
    if (wanted) report.gainPicture(wanted.item, wanted.isStill);
    if (!waiting) return playback.recovered(turn);
    layers.showWaiting();
    playback.appeared(turn);
  }

  function fail(failure: Failure): void {
    if (!wanted) return;
    onFailed?.(wanted.item, failure);
    failedTurn.current = turn;
    const isHeld = playback.failed(turn) === 'held' || mustGiveWay;
    if (isHeld && waiting) layers.showWaiting();
    if (isHeld || !waiting) report.losePicture(wanted.item);
  }

  // It can also leave the air while it is standing in, as for a video that is still to come.
  const giveWay = useEffectEvent(() => {
    if (!waiting || failedTurn.current !== turn) return;
    layers.showWaiting();
    report.losePicture(waiting.item);
  });
  useEffect(() => {
    if (mustGiveWay) giveWay();
  }, [mustGiveWay]);

  function slideOf(layer: Layer): ReactElement {
    const isWanted = layer === wanted;
    const live = {
      turn,
      dueMs: playback.isShared ? () => clock.now() - startedAt : undefined,
      elapsedMs: () => clock.now() - startedAt - TRANSITION_MS,
      onFrame,
      onFailed: fail,
      onEnded: () => playback.finished(turn),
    };
    return (
      <ErrorBoundary
        fallback={<TitleCard title={layer.item.content.title} />}
        onError={isWanted ? () => fail('slide-crashed') : undefined}
      >
        <Slide
          item={layer.item}
          isStill={layer.isStill}
          sources={sources}
          isWaiting={layer === waiting}
          {...(isWanted && live)}
          {...(layer === cued && { isCued: true, onFrame: layers.markCuedReady })}
        />
      </ErrorBoundary>
    );
  }

  function phaseOf(layer: Layer): string {
    if (layer === leaving) return 'leaving';
    if (layer === cued) return 'cued';
    if (layer === waiting) return shown ? 'waiting' : 'opening';
    return leaving ? 'entering' : 'shown';
  }

  function onAnimationEnd(event: AnimationEvent): void {
    if (event.target === event.currentTarget) layers.dropLeaving();
  }

  const stack = [leaving, shown, waiting, cued].filter((layer) => layer !== undefined);
  // The very first item has nothing to wait behind, so it is on air while it loads.
  const onAir = shown ?? waiting;

  return (
    <>
      {stack.map((layer) => (
        <div
          key={layer.key}
          className={styles.layer}
          style={{ animationDuration: `${TRANSITION_MS}ms` }}
          data-phase={phaseOf(layer)}
          data-on-air={layer === onAir ? layer.item.id : undefined}
          aria-hidden={layer !== onAir}
          onAnimationEnd={onAnimationEnd}
        >
          {slideOf(layer)}
        </div>
      ))}
    </>
  );
}

/** Reports each turn's picture once. `settled` is the wanted item, if it is already on the stage. */
function useShownReport(
  settled: FeedItem | undefined,
  turn: number,
  onShown: PlayerReports['onShown'],
): Record<'gainPicture' | 'losePicture', (item: FeedItem, isStill?: boolean) => void> {
  const reportedTurn = useRef<string>(undefined);
  const failedId = useRef<string>(undefined);

  function gainPicture(item: FeedItem, isStill?: boolean): void {
    failedId.current = undefined;
    // An edit can stop or start a zone's video within its turn.
    const shown = `${turn} ${isStill}`;
    if (reportedTurn.current !== shown) onShown?.(item, undefined, isStill);
    reportedTurn.current = shown;
  }

  /** The item is on the stage, but with only its words or a still to show. */
  function losePicture(item?: FeedItem): void {
    failedId.current = item?.id;
    if (reportedTurn.current !== undefined) onShown?.(undefined);
    reportedTurn.current = undefined;
  }

  // A still picture that was there before its turn has no new frame to announce it.
  const onTurn = useEffectEvent(() => {
    const isStill = settled && !playsToEnd(settled.content);
    if (isStill && settled.id !== failedId.current) gainPicture(settled);
  });
  useEffect(() => onTurn(), [turn, settled?.id]);

  const onUnmount = useEffectEvent(() => losePicture());
  useEffect(() => () => onUnmount(), []);

  return { gainPicture, losePicture };
}
