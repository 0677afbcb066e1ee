import type { ReactElement } from 'react';
import type { Currency } from '#shared/shop/money.ts';
import { formatFigure } from './figures.ts';
import styles from './metric-strip.module.css';
import type { Metric } from './report.ts';

interface MetricStripProps {
  metrics: readonly Metric[];
  currency: Currency;
}

export function MetricStrip({ metrics, currency }: MetricStripProps): ReactElement {
  return (
    <section aria-label="Key figures">
      <dl className={styles.strip}>
        {metrics.map(({ label, value, unit, note }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className={styles.value}>{formatFigure(value, unit, currency)}</dd>
            <dd className={styles.note}>{note}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
