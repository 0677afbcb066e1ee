import { missesIn, sum, type Outcome } from './judge.ts';

export interface Row extends Outcome {
  fault: string;
  workload: string;
}

const WIDTHS = [22, 9, 13, 5, 6, 14];

function line(cells: (string | number)[]): string {
  const pad = (cell: string, index: number): string =>
    index < 2 ? cell.padEnd(WIDTHS[index] ?? 0) : cell.padStart(WIDTHS[index] ?? 0);
  return cells.map(String).map(pad).join(' ').trimEnd();
}

export const HEADING = line([
  'Fault',
  'Workload',
  'Acknowledged',
  'Lost',
  'Twice',
  'Current after',
]);

export function describe(row: Row): string {
  const { fault, workload, acknowledged, lost, twice, catchUpMs } = row;
  const time = Number.isFinite(catchUpMs) ? `${(catchUpMs / 1000).toFixed(1)} s` : 'never';
  const misses = missesIn(row).map((miss) => ` MISSED: ${miss}`);
  return line([fault, workload, acknowledged, lost, twice, time, ...misses]);
}

/** A workload's counts over all faults, with its slowest return. */
export function totalOf(rows: Row[], workload: string): Row {
  const own = rows.filter((row) => row.workload === workload);
  const catchUpMs = Math.max(...own.map((row) => row.catchUpMs));
  return { fault: 'In all', workload, ...sum(own), catchUpMs };
}
