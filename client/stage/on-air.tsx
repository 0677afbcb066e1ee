import { useRef, type ReactElement } from 'react';
import { durationOf, mediaOf } from '#shared/content/content.ts';
import { TRANSITION_MS } from '#shared/feed/limits.ts';
import type { Clock } from './playback/clock.ts';
import { Countdown } from './controls/countdown.tsx';
import { sourceOf, type MediaSources } from './media-sources.ts';
import styles from './on-air.module.css';
import type { Playback, Playing, Showing } from './playback/playback.ts';
import type { PlayerReports } from '#client/drawing/reports.ts';
import { Stage } from './stage.tsx';
import { StepButtons } from './controls/step-buttons.tsx';
import { useLayers } from './use-layers.ts';
import { useRecentPointer } from './controls/use-recent-pointer.ts';
import { useSize } from '#client/drawing/use-size.ts';

const SMALLEST_CONTROL_TEXT = 11;

interface OnAirProps extends Playing, Pick<PlayerReports, 'onFailed' | 'onShown'> {
  sources?: MediaSources;
  current: Showing;
  playback: Playback;
  clock: Clock;
  bare?: boolean;
}

/** The stage with its counter, countdown and buttons. */
export function OnAir(props: OnAirProps): ReactElement {
  const { current, cued, rotation, sources, playback, clock, bare } = props;
  const { item, turn, startedAt } = current;
  const { isShared } = playback;
  const ref = useRef<HTMLElement>(null);
  const { width, height } = useSize(ref);
  const isPointerRecent = useRecentPointer(ref);
  const layers = useLayers(current, cued);

  const placeOf = (id?: string): number => rotation.findIndex((each) => each.id === id) + 1;
  const shownPlace = placeOf(layers.shown?.item.id);
  const place = shownPlace || placeOf(item.id);
  const startsAt = startedAt + TRANSITION_MS;
  const durationMs = durationOf(item.content);
  const fontSize = Math.max(Math.min(width, height) / 45, SMALLEST_CONTROL_TEXT);

  return (
    <section ref={ref} className={styles.screen} style={{ fontSize }} aria-label="Feed player">
      <Stage
        layers={layers}
        sources={sources}
        turn={turn}
        playback={playback}
        dueMs={isShared ? () => clock.now() - startedAt : undefined}
        elapsedMs={() => clock.now() - startsAt}
        mustGiveWay={isShared && shownPlace === 0}
        onFailed={props.onFailed}
        onShown={props.onShown}
      />
      {!bare && !layers.waiting && Number.isFinite(durationMs) && (
        <Countdown
          key={`${startsAt} ${durationMs}`}
          startsAt={startsAt}
          durationMs={durationMs}
          clock={clock}
        />
      )}
      {!bare && <div className={styles.counter}>{`${place} / ${rotation.length}`}</div>}
      {!bare && <StepButtons isRevealed={isPointerRecent} onStep={playback.step} />}
      {layers.shown && <PhotoPreloader rotation={rotation} sources={sources} />}
    </section>
  );
}

/** Fetches streamed pictures ahead of their turn, so that they are there when it comes. */
function PhotoPreloader({
  rotation,
  sources,
}: Pick<OnAirProps, 'rotation' | 'sources'>): ReactElement {
  return (
    <div hidden>
      {rotation.map((item) => {
        const [main] = mediaOf(item.content);
        if (main?.kind !== 'image') return null;
        const { status, url } = sourceOf(main.url, sources);
        return status === 'streamed' && url && <img key={item.id} src={url} alt="" />;
      })}
    </div>
  );
}
