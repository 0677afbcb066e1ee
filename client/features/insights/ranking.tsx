import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { FigureCells, FigureHeadings, FigureTable, type RowFigures } from './figure-table.tsx';
import styles from './ranking.module.css';
import type { Measure } from './wording.ts';

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

interface RankingProps {
  heading: 'Item' | 'Screen';
  measure: Measure;
  hasUptime?: boolean;
  rows: (RowFigures & { id: string; name: string; note: ReactNode })[];
}

/** A table that is also a bar chart, highest first. */
export function Ranking({ heading, measure, hasUptime, rows }: RankingProps): ReactElement {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const ranked = rows.toSorted((one, other) => other[measure] - one[measure]);
  const highest = ranked[0]?.[measure] || 1;
  const title = `By ${heading.toLowerCase()}`;
  return (
    <Card>
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p>Nothing was shown in this period.</p>
      ) : (
        <FigureTable caption={title}>
          <FigureHeadings heading={heading} hasUptime={hasUptime} />
          <tbody>
            {ranked.slice(0, limit).map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <bdi className={styles.name}>{row.name}</bdi>
                  <span className={styles.note}>{row.note}</span>
                  <span className={styles.track}>
                    <i style={{ width: `${(100 * row[measure]) / highest}%` }} />
                  </span>
                </th>
                <FigureCells {...row} />
              </tr>
            ))}
          </tbody>
        </FigureTable>
      )}
      {rows.length > limit && (
        <Button variant="quiet" onClick={() => setLimit(limit + MORE_ROWS)}>
          Show {Math.min(rows.length - limit, MORE_ROWS)} more
        </Button>
      )}
    </Card>
  );
}
