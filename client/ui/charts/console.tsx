import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import { ChoiceGroup, type Choice } from '../fields/choice-group.tsx';
import { t } from '../language/t.ts';
import { Card } from '../layout/card.tsx';
import styles from './console.module.css';

interface TimeframesProps<Value> {
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Timeframes<Value extends string>(props: TimeframesProps<Value>): ReactElement {
  return (
    <div className={styles.timeframes}>
      <ChoiceGroup label={t('Timeframe')} hideLabel {...props} />
    </div>
  );
}

/** A wide column and a narrow one, where there is room. */
export function Panels({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.panels}>{children}</div>;
}

interface PanelProps {
  title: string;
  summary: string;
  children: ReactNode;
}

export function Panel({ title, summary, children }: PanelProps): ReactElement {
  const id = useId();
  return (
    <Card aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        <p className={styles.summary}>{summary}</p>
      </div>
      {children}
    </Card>
  );
}

export interface KeyFigure {
  label: string;
  value: string;
  note: string;
}

export function MetricStrip(props: { title?: string; metrics: KeyFigure[] }): ReactElement {
  const { title = t('Key figures'), metrics } = props;
  return (
    <section aria-label={title}>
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

export interface Rank {
  key: string;
  label: ReactNode;
  count: number;
  /** The count, as it is written. */
  figure: string;
  note?: string;
}

/** A bar for each, longest first. A full one is `outOf`, or else the highest count. */
export function RankedBars(props: { ranks: readonly Rank[]; outOf?: number }): ReactElement {
  const { ranks, outOf } = props;
  const ranked = ranks.toSorted((one, other) => other.count - one.count);
  const highest = outOf || ranked[0]?.count || 1;
  return (
    <ol className={styles.ranks}>
      {ranked.map(({ key, label, count, figure, note }) => (
        <li key={key}>
          {label} <strong>{figure}</strong>
          <div className={styles.track}>
            <div style={{ width: `${(100 * count) / highest}%` }} />
          </div>
          {note && <span className={clsx('hint', styles.rankNote)}>{note}</span>}
        </li>
      ))}
    </ol>
  );
}
