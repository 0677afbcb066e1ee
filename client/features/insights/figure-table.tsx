import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Counts } from '#shared/reports/plays/roll-up.ts';
import styles from './figure-table.module.css';
import { durationInWords, MEASURES, uptimeInWords } from './wording.ts';

const LOW_UPTIME = 0.95;

export interface RowFigures extends Counts {
  /** Absent where it has no meaning, as for an item. */
  uptime?: number | null;
}

export function FigureTable(props: { caption: string; children: ReactNode }): ReactElement {
  return (
    <table className={styles.table}>
      <caption className="visually-hidden">{props.caption}</caption>
      {props.children}
    </table>
  );
}

export function FigureHeadings(props: { heading: string; hasUptime?: boolean }): ReactElement {
  return (
    <thead>
      <tr>
        <th scope="col">{props.heading}</th>
        <th scope="col">{MEASURES.plays}</th>
        <th scope="col">{MEASURES.screenMs}</th>
        {props.hasUptime && <th scope="col">Uptime</th>}
      </tr>
    </thead>
  );
}

export function FigureCells({ plays, screenMs, uptime }: RowFigures): ReactElement {
  return (
    <>
      <td>{plays.toLocaleString()}</td>
      <td>{durationInWords(screenMs)}</td>
      {uptime !== undefined && (
        <td className={clsx(uptime !== null && uptime < LOW_UPTIME && styles.low)}>
          {uptimeInWords(uptime)}
        </td>
      )}
    </>
  );
}
