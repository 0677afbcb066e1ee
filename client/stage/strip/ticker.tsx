import { useContext, useEffect, useReducer, useRef } from 'react';
import type { ReactElement } from 'react';
import { PanelsContext } from '#client/drawing/area.tsx';
import { onFontsLoaded } from '#client/drawing/fonts.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import type { Change } from '#shared/messages/shown.ts';
import { queueAfter, turnAt } from '#shared/messages/turns.ts';
import type { Clock } from '../playback/clock.ts';
import { clearPartOf } from './geometry.ts';
import { Line } from './line.tsx';
import { Pages } from './pages.tsx';
import styles from './strip.module.css';
import { useMeasure } from './use-measure.ts';
import { useRedrawAt } from './use-redraw-at.ts';

interface TickerProps {
  /** Of the messages. */
  changes: Change[];
  /** For when there is no message. */
  headlines: string[];
  clock: Clock;
  stripWidth: number;
}

/** The strip's words, in the room that the logo and the clock leave. */
export function Ticker({ changes, headlines, clock, stripWidth }: TickerProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const left = useMeasure(box, ({ offsetLeft }) => offsetLeft);
  const width = useMeasure(box, ({ offsetWidth }) => offsetWidth);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // After every drawing, since any new words may need another script's font.
  useEffect(() => onFontsLoaded(redraw));

  const isPaged = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const kind = changes.length > 0 ? 'messages' : 'headlines';
  const queue = kind === 'messages' ? queueAfter(changes, isPaged) : { texts: headlines, since: 0 };
  const turn = turnAt(queue, isPaged, clock.now());
  useRedrawAt(clock, turn.endsAt);
  const panels = useContext(PanelsContext);
  const clear = clearPartOf({ left, width }, stripWidth, panels?.length ? panels : [WHOLE]);
  const Words = isPaged ? Pages : Line;

  return (
    <div ref={box} className={styles.ticker} data-kind={kind}>
      {width > 0 && turn.texts.length > 0 && (
        <Words
          key={[queue.since, ...turn.texts].join('\n')}
          turn={turn}
          clock={clock}
          width={width}
          clear={clear}
        />
      )}
    </div>
  );
}
