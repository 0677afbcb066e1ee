import type { ReactElement } from 'react';
import styles from './figure-list.module.css';

/** Figures side by side, keyed by their labels. */
export function FigureList({ figures }: { figures: Record<string, string> }): ReactElement {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
