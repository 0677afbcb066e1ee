import { useRef, type ReactElement } from 'react';
import type { WordsProps } from './line.tsx';
import styles from './strip.module.css';
import { useMeasure } from './use-measure.ts';
import { useRedrawAt } from './use-redraw-at.ts';

/** For reduced motion: one text is wrapped, and its rows share the turn. */
export function Pages({ turn, clock, clear }: WordsProps): ReactElement {
  const { texts, startedAt, endsAt } = turn;
  const box = useRef<HTMLDivElement>(null);
  const rows = useMeasure(
    box,
    (it) => (it.firstChild as HTMLElement).offsetHeight / it.offsetHeight || 1,
  );
  const count = Math.round(rows) || 1;

  const pageMs = (endsAt - startedAt) / count;
  const page = Math.min(Math.max(Math.floor((clock.now() - startedAt) / pageMs), 0), count - 1);
  useRedrawAt(clock, startedAt + (page + 1) * pageMs);

  return (
    <div ref={box} className={styles.words} style={clear}>
      <p className={styles.pages} dir="auto" style={{ top: `${-100 * page}%` }}>
        {texts[0]}
      </p>
    </div>
  );
}
