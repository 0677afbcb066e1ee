import type { ReactElement } from 'react';
import styles from './metric-strip.module.css';

export interface KeyFigure {
  label: string;
  value: string;
  note: string;
}

export function MetricStrip({ metrics }: { metrics: readonly KeyFigure[] }): ReactElement {
  return (
    <section aria-label="Key figures">
      <dl className={styles.strip}>
        {metrics.map(({ label, value, note }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className={styles.value}>{value}</dd>
            <dd className={styles.note}>{note}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
