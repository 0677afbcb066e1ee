import { useContext, useLayoutEffect, useReducer, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Area, PanelsContext } from '#client/drawing/area.tsx';
import { BrandLogo } from '#client/drawing/brand-logo.tsx';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { useLook } from '#client/drawing/look.ts';
import { useSize } from '#client/drawing/use-size.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import { showingAt, type ShownMessage } from '#shared/messages/shown.ts';
import { timeInWords, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { MINUTE_MS, wallTimeAt } from '#shared/schedule/zone.ts';
import type { Entry } from '#shared/sources/entries.ts';
import type { Clock } from '../playback/clock.ts';
import { stripHeightIn } from './geometry.ts';
import { Ticker } from './ticker.tsx';
import styles from './strip.module.css';
import { useRedrawAt } from './use-redraw-at.ts';

/** The strip is laid out this high and then scaled, so that 4K and full HD place words alike. */
const LAYOUT_HEIGHT = 100;
const MOST_HEADLINES = 8;
/** On a narrower strip, such as a portrait screen's, a message needs the logo's room. */
const LEAST_SHARED_WIDTH = 1400;

export interface StripProps {
  /** What a layout keeps on. Without it, there is a strip only while a message runs. */
  kept?: { hasLogo?: boolean; hasClock?: boolean; hasDate?: boolean } | null;
  messages?: readonly ShownMessage[];
  /** A news source's entries. They give way to messages. */
  headlines?: readonly Entry[];
  clock: Clock;
  /** The shop's. */
  timeZone: string;
}

/** Fills its nearest positioned ancestor with the children, and the strip beneath them. */
export function WithStrip(props: StripProps & { children?: ReactNode }): ReactElement {
  const { children, ...strip } = props;
  const [height, setHeight] = useState(0);
  return (
    <>
      <Area {...WHOLE} height={100 - height}>
        {children}
      </Area>
      <Strip {...strip} onHeight={setHeight} />
    </>
  );
}

/** Lies along the foot of its nearest positioned ancestor, and says what percentage it takes. */
export function Strip(props: StripProps & { onHeight: (percent: number) => void }): ReactElement {
  const { kept, messages = [], headlines = [], clock, timeZone, onHeight } = props;
  const { t, businessName } = useLook();
  const brand = useBrandStyle('bold');
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const panels = useContext(PanelsContext);
  // The logo takes its width from the words only once it has loaded.
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  const now = clock.now();
  const { changes, until } = showingAt(messages, now);
  const hasTime = kept?.hasClock || kept?.hasDate;
  const nextMinute = (Math.floor(now / MINUTE_MS) + 1) * MINUTE_MS;
  useRedrawAt(clock, hasTime ? Math.min(until, nextMinute) : until);

  const hasMessages = changes.length > 0;
  const isOn = (kept || hasMessages) && size.width > 0 && size.height > 0;
  const height = isOn ? stripHeightIn(size, panels) : 0;
  useLayoutEffect(() => {
    onHeight(height);
    return () => onHeight(0);
  }, [height, onHeight]);

  const scale = (size.height * height) / 100 / LAYOUT_HEIGHT;
  const width = size.width / scale;
  const titles = headlines.map(({ title }) => title ?? '').filter(Boolean);
  const wallTime = wallTimeAt(now, timeZone);

  return (
    <div ref={frame} className={styles.frame}>
      {isOn && (
        <div
          className={styles.strip}
          data-strip={kept ? 'kept' : 'passing'}
          style={{ ...brand, width, height: LAYOUT_HEIGHT, transform: `scale(${scale})` }}
          onLoad={redraw}
          onError={redraw}
        >
          {kept?.hasLogo && (!hasMessages || width >= LEAST_SHARED_WIDTH) && (
            <div className={styles.logo}>
              <BrandLogo surface="bold" fallback={<p dir="auto">{businessName}</p>} />
            </div>
          )}
          <Ticker
            changes={changes}
            headlines={titles.slice(0, MOST_HEADLINES)}
            clock={clock}
            stripWidth={width}
          />
          {hasTime && (
            <div className={styles.time}>
              {kept.hasClock && <p>{timeInWords(t, wallTime)}</p>}
              {kept.hasDate && <p>{weekdayAndDate(t, wallTime, wallTime)}</p>}
            </div>
          )}
        </div>
      )}
    </div>
  );
}
