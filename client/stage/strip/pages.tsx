import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { WordsProps } from './line.tsx';
import styles from './strip.module.css';
import { useRedrawAt } from './use-redraw-at.ts';

/** For reduced motion: one text is wrapped, and its rows share the turn. */
export function Pages({ turn, clock, clear }: WordsProps): ReactElement {
  const { texts, startedAt, endsAt } = turn;
  const box = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  useLayoutEffect(() => {
    const { firstChild, offsetHeight } = box.current as HTMLElement;
    setCount(Math.round((firstChild as HTMLElement).offsetHeight / offsetHeight) || 1);
  });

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
