// One thread serves every business, so long work takes it a slice at a time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Steps } from '#shared/core/steps.ts';

const SLICE_MS = 5;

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
