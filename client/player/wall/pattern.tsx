import { useEffect, useRef, type ReactElement } from 'react';
import { useSize } from '#client/drawing/use-size.ts';
import { useRedrawAt } from '#client/stage/strip/use-redraw-at.ts';
import { PatternLines } from '#client/stage/wall/pattern-lines.tsx';
import type { GridPlace } from '#shared/screens/panel.ts';
import { aspectOf, shapeOf } from '#shared/walls/geometry.ts';
import type { PairedView } from '../paired/paired-session.ts';
import { readPattern, readPlace } from './read-wall.ts';
import styles from './wall.module.css';

/** The test pattern, for as long as it lasts. It gives way to an urgent message. */
export function Pattern(view: PairedView): ReactElement | null {
  const { setup, mode, reportCover } = view;
  const { clock } = view.feedView;
  const pattern = readPattern(setup?.pattern);
  const endsAt = Date.parse(pattern?.endsAt ?? '');
  const isRunning = clock.now() < endsAt;
  useRedrawAt(clock, isRunning ? endsAt : Infinity);
  useEffect(() => {
    if (!isRunning) return undefined;
    reportCover(true);
    return () => reportCover(false);
  }, [isRunning, reportCover]);
  if (!setup || !pattern || !isRunning || mode.kind === 'takeover') return null;

  const { rotation, place } = pattern.trial ?? { ...setup, place: readPlace(setup.wall) };
  const turn = rotation - setup.rotation;
  return <Card number={pattern.number} name={setup.name} place={place} turn={turn} />;
}

interface CardProps {
  number: number;
  name: string;
  place?: GridPlace;
  /** Degrees, on top of the rotation that the screen has. */
  turn: number;
}

function Card({ number, name, place, turn }: CardProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const box = useSize(frame);
  const [width, height] = turn % 180 === 0 ? [box.width, box.height] : [box.height, box.width];
  const shape = place && width * height > 0 && shapeOf(place, aspectOf(width, height));
  const transform = `translate(-50%, -50%) rotate(${turn}deg)`;

  return (
    <div ref={frame} className={styles.panel} data-test-pattern={number}>
      <div className={styles.card} style={{ width, height, transform }}>
        {shape && <PatternLines shape={shape} view={shape.panels[place.index]} />}
        <svg aria-hidden className={styles.arrow} viewBox="0 0 10 10">
          <path d="M5 0l5 5.5H6.7V10H3.3V5.5H0z" />
        </svg>
        <p className={styles.number}>{number}</p>
        <p className={styles.name} dir="auto">
          {name}
        </p>
      </div>
    </div>
  );
}
