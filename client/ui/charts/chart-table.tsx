import type { ReactElement } from 'react';
import styles from './chart-table.module.css';

export interface ChartData<Key extends string> {
  caption: string;
  /** What the points are, such as "Hour". */
  pointHeading: string;
  series: readonly { key: Key; label: string; colour: string }[];
  points: readonly ({ label: string } & Record<NoInfer<Key>, number>)[];
}

export function ChartTable<Key extends string>(data: ChartData<Key>): ReactElement {
  const { caption, pointHeading, series, points } = data;
  return (
    <details className={styles.figures}>
      <summary>Show as a table</summary>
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
                <td key={key}>{point[key].toLocaleString()}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
