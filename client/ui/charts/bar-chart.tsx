import type { ReactElement } from 'react';
import { numberInWords } from '#shared/core/figures.ts';
import { t } from '../language/t.ts';
import styles from './bar-chart.module.css';

/** Bars side by side for each point, with the same figures in a table that can be opened. */
export function BarChart<Key extends string>(data: ChartData<Key>): ReactElement {
  const { series, points } = data;
  const highest = Math.max(1, ...points.flatMap((point) => series.map(({ key }) => point[key])));
  return (
    <div className={styles.chart}>
      <div className={styles.legend} aria-hidden>
        {series.map(({ key, label, colour }) => (
          <span key={key}>
            <i style={{ background: colour }} />
            {label}
          </span>
        ))}
      </div>
      <div className={styles.plot} aria-hidden>
        {points.map((point) => (
          <div key={point.label} className={styles.point}>
            <div className={styles.bars}>
              {series.map(({ key, colour }) => (
                <div
                  key={key}
                  className={styles.bar}
                  style={{ height: `${(100 * point[key]) / highest}%`, background: colour }}
                >
                  <span>{numberInWords(t, point[key])}</span>
                </div>
              ))}
            </div>
            <span className={styles.label}>{point.label}</span>
          </div>
        ))}
      </div>
      <ChartTable {...data} />
    </div>
  );
}

interface ChartData<Key extends string> {
  caption: string;
  /** What the points are, such as "Hour". */
  pointHeading: string;
  series: readonly { key: Key; label: string; colour: string }[];
  points: readonly ({ label: string } & Record<NoInfer<Key>, number>)[];
}

function ChartTable<Key extends string>(data: ChartData<Key>): ReactElement {
  const { caption, pointHeading, series, points } = data;
  return (
    <details className={styles.figures}>
      <summary>{t('Show as a table')}</summary>
      <table>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            <th scope="col">{pointHeading}</th>
            {series.map(({ key, label }) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr key={point.label}>
              <th scope="row">{point.label}</th>
              {series.map(({ key }) => (
                <td key={key}>{numberInWords(t, point[key])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
