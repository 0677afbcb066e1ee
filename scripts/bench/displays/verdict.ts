import { median } from '../statistics.ts';
import type { Address } from './crowd.ts';
import type { Entrant, Results } from './race.ts';
import type { Figures } from './trial.ts';

const MEASURES = { editMs: 'edit', connectMs: 'connect', kilobytesEach: 'memory' } as const;
type Measure = keyof typeof MEASURES;

/** At most so many times a yardstick's figure in the same run, by default stock Socket.IO's. */
export type Limit = [Entrant, Measure, highest: number, yardstick?: Address['speaks']];

const NAMES: Record<Entrant, string> = {
  ws: 'Raw ws',
  'ws-patches': 'Raw ws, patches',
  'socket.io': 'Stock Socket.IO',
  anonymous: 'Vitrine, anonymous',
  paired: 'Vitrine, paired',
};
const ENTRANTS = Object.keys(NAMES) as Entrant[];

const middle = (runs: Figures[], measure: keyof Figures): number =>
  median(runs.flatMap((figures) => figures[measure] ?? []));

function ratioOf(
  results: Results,
  entrant: Entrant,
  measure: Measure,
  yardstick: Entrant = 'socket.io',
): number {
  return middle(results[entrant], measure) / middle(results[yardstick], measure);
}

export function missedLimits(results: Results, limits: Limit[]): string[] {
  return limits.flatMap(([entrant, measure, highest, yardstick = 'socket.io']) => {
    const ratio = ratioOf(results, entrant, measure, yardstick);
    if (ratio <= highest) return [];
    return `${NAMES[entrant]}: ${MEASURES[measure]} is ${ratio.toFixed(2)} times that of ${NAMES[yardstick]}, and may be ${highest}.`;
  });
}

const byEntrant = (rowOf: (entrant: Entrant) => object): Record<string, object> =>
  Object.fromEntries(ENTRANTS.map((entrant) => [NAMES[entrant], rowOf(entrant)]));

/** Medians of the rounds, each with its ratio to stock Socket.IO. */
export const tableOf = (results: Results, hasMemory: boolean): Record<string, object> =>
  byEntrant((entrant) => {
    const runs = results[entrant];
    const cell = (measure: Measure, digits: number): string =>
      `${middle(runs, measure).toFixed(digits)} (${ratioOf(results, entrant, measure).toFixed(2)})`;
    return {
      'edit to last, ms': cell('editMs', 1),
      'to raw ws': ratioOf(results, entrant, 'editMs', 'ws').toFixed(2),
      'to ws, patches': ratioOf(results, entrant, 'editMs', 'ws-patches').toFixed(2),
      'by round': runs.map(({ editMs }) => editMs.toFixed(0)).join(' '),
      'all connect, ms': cell('connectMs', 0),
      ...(hasMemory && {
        'kB each': cell('kilobytesEach', 1),
        'from, MB': Math.round(middle(runs, 'startMegabytes')),
      }),
      ...(entrant === 'paired' && { 'receipts, ms': Math.round(middle(runs, 'receiptsMs')) }),
    };
  });

export const processorTableOf = (results: Results): Record<string, object> =>
  byEntrant((entrant) => ({
    'all connect: server': Math.round(middle(results[entrant], 'connectServerMs')),
    'all connect: client': Math.round(middle(results[entrant], 'connectClientMs')),
    'edit: client': Math.round(middle(results[entrant], 'editClientMs')),
  }));
