import type { ReactElement, ReactNode } from 'react';
import styles from './ranked-bars.module.css';

export interface Rank {
  key: string;
  label: ReactNode;
  count: number;
  /** The count, as it is written. */
  figure: string;
  note?: string;
}

/** A bar for each, longest first. */
export function RankedBars({ ranks }: { ranks: readonly Rank[] }): ReactElement {
  const ranked = ranks.toSorted((one, other) => other.count - one.count);
  const highest = ranked[0]?.count || 1;
  return (
    <ol className={styles.ranks}>
      {ranked.map(({ key, label, count, figure, note }) => (
        <li key={key}>
          {label} <strong>{figure}</strong>
          <div className={styles.track}>
            <div style={{ width: `${(100 * count) / highest}%` }} />
          </div>
          {note && <span className={styles.note}>{note}</span>}
        </li>
      ))}
    </ol>
  );
}
