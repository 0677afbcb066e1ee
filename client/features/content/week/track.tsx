import type { PointerEvent, ReactElement, ReactNode } from 'react';
import type { Lane, Span } from '#shared/programme/week.ts';
import { DAY_MS, MINUTE_MS, startOfDay } from '#shared/schedule/zone.ts';
import { colourOf, COLOURS } from './item-colour.ts';
import type { Moment } from './moment.ts';
import styles from './track.module.css';

export const STEP_MS = 15 * MINUTE_MS;

const HOURS = ['00', '03', '06', '09', '12', '15', '18', '21', '24'];

const percent = (ms: number): string => `${(Math.max(ms, 0) / DAY_MS) * 100}%`;
const placeOf = ({ from, until }: Span): { left: string; width: string } => ({
  left: percent(from - startOfDay(from)),
  width: percent(until - from),
});

interface TrackProps {
  date: number;
  lanes: readonly Lane[];
  gaps: readonly Span[];
  moment: Moment;
}

/** A day from midnight to midnight. Words and a slider beside it serve those who cannot point. */
export function Track({ date, lanes, gaps, moment }: TrackProps): ReactElement {
  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const time = Math.round((((clientX - left) / width) * DAY_MS) / STEP_MS) * STEP_MS;
    moment.choose(date + Math.min(Math.max(time, 0), DAY_MS - STEP_MS));
  }

  function mark(time: number, className?: string): ReactNode {
    if (startOfDay(time) !== date) return null;
    return <i className={className} style={{ left: percent(time - date) }} />;
  }

  return (
    <div
      className={styles.track}
      aria-hidden="true"
      // Not on pointer down: a finger that lands here may only be scrolling the page.
      onPointerUp={point}
      onPointerMove={(event) => event.buttons === 1 && point(event)}
    >
      {gaps.map((gap) => (
        <span key={gap.start} className={styles.gap} style={placeOf(gap)} />
      ))}
      {lanes.map(({ item, spans }) => (
        <div
          key={item.id}
          className={styles.lane}
          style={colourOf(item)}
          title={item.content.title}
        >
          {spans.map((span) => (
            <span key={span.start} style={placeOf(span)} />
          ))}
        </div>
      ))}
      {mark(moment.now, styles.now)}
      {!moment.isNow && mark(moment.chosen, styles.chosen)}
    </div>
  );
}

export function HourScale(): ReactElement {
  return (
    <div className={styles.hours} aria-hidden="true">
      {HOURS.map((hour) => (
        <span key={hour}>{hour}</span>
      ))}
    </div>
  );
}

export function TrackKey({ lanes }: { lanes: readonly Lane[] }): ReactElement {
  // Beyond that, colours repeat, and only the chosen day can name its lanes.
  const named = lanes.length <= COLOURS.length ? lanes : [];
  return (
    <p className={styles.key} aria-hidden="true">
      {named.map(({ item }) => (
        <span key={item.id} className={styles.named}>
          <i style={colourOf(item)} />
          <bdi>{item.content.title}</bdi>
        </span>
      ))}
      <span>
        <i className={styles.gap} /> Nothing on
      </span>
      <span>
        <i className={styles.now} /> Now
      </span>
      <span>
        <i className={styles.chosen} /> Previewed
      </span>
    </p>
  );
}
