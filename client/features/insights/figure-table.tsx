import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#client/ui/language/t.ts';
import { numberInWords } from '#shared/core/figures.ts';
import type { Counts } from '#shared/reports/plays/report.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';
import styles from './figure-table.module.css';
import { MEASURES, uptimeInWords } from './wording.ts';

const LOW_UPTIME = 0.95;

export const playColumns = (): string[] => [t(MEASURES.plays), t(MEASURES.screenMs)];

export interface RowFigures extends Counts {
  /** Absent where it has no meaning, as for an item. */
  uptime?: number | null;
}

interface FigureTableProps {
  caption: string;
  /** The headings. One that is not a text is left out. */
  columns: (string | false | undefined)[];
  /** The rows. */
  children: ReactNode;
}

export function FigureTable({ caption, columns, children }: FigureTableProps): ReactElement {
  return (
    <table className={styles.table}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(
            (column) =>
              column && (
                <th key={column} scope="col">
                  {column}
                </th>
              ),
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function FigureCells({ plays, screenMs, uptime }: RowFigures): ReactElement {
  return (
    <>
      <td>{numberInWords(t, plays)}</td>
      <td>{durationInWords(t, screenMs)}</td>
      {uptime !== undefined && (
        <td className={clsx(uptime !== null && uptime < LOW_UPTIME && styles.low)}>
          {uptimeInWords(uptime)}
        </td>
      )}
    </>
  );
}
