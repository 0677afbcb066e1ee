import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { GAP, isRightToLeft, lapMsOf, lapTimeAt, type Turn } from '#shared/messages/turns.ts';
import type { Clock } from '../playback/clock.ts';
import type { Span } from './geometry.ts';
import styles from './strip.module.css';
import { useMeasure } from './use-measure.ts';

/** A busy television's last frame may be old, but not as old as this. */
const PARTED_MS = 2000;
/** Words that stand still need only about half of the gap at their two ends. */
const SPARE_WIDTH = 50;

export interface WordsProps {
  turn: Turn;
  clock: Clock;
  /** Of all the room that there is. */
  width: number;
  /** The part of it in which words may stand still. */
  clear: Span;
}

/** Texts in a row. They stand still if they fit, and otherwise go round as a belt does. */
export function Line({ turn, clock, width, clear }: WordsProps): ReactElement {
  const { texts, startedAt } = turn;
  const line = useRef<HTMLDivElement>(null);
  const length = useMeasure(line, ({ firstChild }) => (firstChild as HTMLElement).offsetWidth);

  const isMoving = length - SPARE_WIDTH > clear.width;
  const isReversed = isRightToLeft(texts[0] ?? '');
  const lapMs = lapMsOf(texts);
  useLayoutEffect(() => {
    if (!isMoving || !line.current) return undefined;
    const frames = [0, isReversed ? length : -length].map((x) => ({
      transform: `translateX(${x}px)`,
    }));
    // The compositor runs this, so the line keeps its pace while the page is busy.
    const animation = line.current.animate(frames, { duration: lapMs, iterations: Infinity });
    function place(): void {
      const due = lapTimeAt(lapMs, startedAt, clock.now());
      // A start time is exact, where a current time is only as fresh as the last frame.
      animation.startTime = performance.now() - due;
      // That holds unless the page's two clocks have parted.
      if (Math.abs(Number(animation.currentTime) - due) > PARTED_MS) animation.currentTime = due;
    }
    place();
    const stopPlacing = clock.onCorrection(place);
    return () => {
      stopPlacing();
      animation.cancel();
    };
  }, [isMoving, isReversed, length, lapMs, startedAt, clock]);

  const padding = `0 ${GAP / 2}em`;
  const repeats = isMoving ? Math.ceil(width / length) : 0;
  return (
    <div
      className={styles.words}
      dir={isReversed ? 'rtl' : 'ltr'}
      data-moving={isMoving}
      style={isMoving ? undefined : clear}
    >
      <div ref={line} className={styles.line} data-strip-line={isMoving ? 'moving' : 'still'}>
        <div>
          {texts.map((text, index) => (
            <p key={index} style={{ padding }}>
              {text}
            </p>
          ))}
        </div>
        {/* Repeats are drawn by the style sheet, so that the page says each text only once. */}
        {Array.from({ length: repeats }, (_, repeat) => (
          <div key={repeat} aria-hidden>
            {texts.map((text, index) => (
              <p key={index} style={{ padding }} data-repeat={text} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
