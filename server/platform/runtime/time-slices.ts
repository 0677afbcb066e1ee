// One thread serves every business, so long work takes it a slice at a time.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Steps } from '#shared/core/steps.ts';
import { createKeyedQueue } from './keyed-queue.ts';

const SLICE_MS = 5;
/** For each millisecond past a slice, so that long work gets about a fifth of the thread. */
const REST_MS = 4;

// One line for the process. Otherwise the slices of many jobs would add up to one long turn.
const inLine = pLimit(1);

/** Gives the work a turn of the event loop that no other such work shares. */
export const inOwnTurn = <Result>(work: () => Result): Promise<Result> =>
  inLine(() => nextTurn().then(work));

export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const last = await inOwnTurn(() => {
      const end = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < end) step = steps.next();
      return step;
    });
    if (last.done) return last.value;
  }
}

/** For work that is nearly always one step. Only what is left after that waits for a turn. */
export async function nowOrInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  const first = steps.next();
  return first.done ? first.value : inSlices(steps);
}

export type Pacer = <Result>(key: string, work: () => Result) => Promise<Result>;

/** For work that is nearly always short. Where it was long, its key rests before it has more done. */
export function createPacer(): Pacer {
  const inTurn = createKeyedQueue({ maxLength: Infinity, maxWaitMs: 10_000 });
  return (key, work) =>
    inTurn(key, async () => {
      let start = Infinity;
      try {
        return await inOwnTurn(() => {
          start = performance.now();
          return work();
        });
      } finally {
        const overMs = performance.now() - start - SLICE_MS;
        if (overMs > 0) await sleep(overMs * REST_MS);
      }
    });
}
