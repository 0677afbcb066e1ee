import { median } from '../statistics.ts';
import type { Entrant, Results } from './race.ts';
import type { Figures } from './trial.ts';

const MEASURES = { editMs: 'edit', connectMs: 'connect', kilobytesEach: 'memory' } as const;
export type Measure = keyof typeof MEASURES;

/** As multiples of stock Socket.IO's figure in the same run. */
const HIGHEST_RATIOS = {
  anonymous: { editMs: 1.2, connectMs: 1.5, kilobytesEach: 1.25 },
  paired: { editMs: 1.5, connectMs: 2.5, kilobytesEach: 1.25 },
};

const NAMES: Record<Entrant, string> = {
  ws: 'Raw ws',
  'socket.io': 'Stock Socket.IO',
  anonymous: 'Vitrine, anonymous',
  paired: 'Vitrine, paired',
};

const middle = (runs: Figures[], measure: keyof Figures): number =>
  median(runs.flatMap((figures) => figures[measure] ?? []));

function ratioOf(results: Results, entrant: Entrant, measure: Measure): number {
  return middle(results[entrant], measure) / middle(results['socket.io'], measure);
}

export function missedLimits(results: Results, measures: Measure[]): string[] {
  return (['anonymous', 'paired'] as const).flatMap((entrant) =>
    measures.flatMap((measure) => {
      const [ratio, highest] = [
        ratioOf(results, entrant, measure),
        HIGHEST_RATIOS[entrant][measure],
      ];
      if (ratio <= highest) return [];
      return `${NAMES[entrant]}: ${MEASURES[measure]} is ${ratio.toFixed(2)} times stock Socket.IO's, and may be ${highest}.`;
    }),
  );
}

/** Medians of the rounds, each with its ratio to stock Socket.IO. */
export function tableOf(results: Results, hasMemory: boolean): Record<string, object> {
  const rows = (Object.keys(NAMES) as Entrant[]).map((entrant): [string, object] => {
    const runs = results[entrant];
    const cell = (measure: Measure, digits: number): string =>
      `${middle(runs, measure).toFixed(digits)} (${ratioOf(results, entrant, measure).toFixed(2)})`;
    const row = {
      'edit to last, ms': cell('editMs', 1),
      'by round': runs.map(({ editMs }) => editMs.toFixed(0)).join(' '),
      'all connect, ms': cell('connectMs', 0),
      ...(hasMemory && { 'kB each': cell('kilobytesEach', 1) }),
      ...(entrant === 'paired' && { 'receipts, ms': Math.round(middle(runs, 'receiptsMs')) }),
    };
    return [NAMES[entrant], row];
  });
  return Object.fromEntries(rows);
}
