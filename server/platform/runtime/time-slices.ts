// One thread serves every business, so long work takes it a slice at a time.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Steps } from '#shared/core/steps.ts';
import { createKeyedQueue, inPresentContext } from './keyed-queue.ts';
import {
  currentBusiness,
  isBusy,
  isCrowded,
  isPressing,
  isShared,
  standBack,
  withRightOfWay,
} from './right-of-way.ts';

/** An edit goes to the database about ten times, and may wait for a slice after each. */
const SLICE_MS = 2;
/** Paced work that takes no longer than this is not slowed down. */
const SHORT_MS = 5;
/** For each millisecond past that, so that long work gets about a fifth of the thread. */
const REST_MS = 4;
const LONGEST_PAUSE_MS = 3000;
const LONGEST_DELAY_MS = 500;

// One line for the process. Otherwise the slices of many jobs would add up to one long turn.
const inLine = pLimit(1);
// Long work waits here first. So a business has one place in that line, however much it does.
const inLongLine = createKeyedQueue();

/** When long work began in this turn of the event loop, if it has. */
let sliceStart: number | undefined;
let sliceEnding: NodeJS.Immediate | undefined;

function startSlice(): number {
  clearImmediate(sliceEnding);
  sliceEnding = setImmediate(() => (sliceStart = undefined));
  return (sliceStart = performance.now());
}

/**
 * Gives the work a turn of the event loop that no other such work shares. The turn includes what
 * the caller does next without waiting.
 */
export function inOwnTurn<Result>(work: () => Result): Promise<Result> {
  const run = inPresentContext(async () => work());
  return new Promise((resolve) => {
    void inLine(async () => {
      // Node runs all that follows from the first of these before it comes to the second.
      const [begun, ended] = [nextTurn(), nextTurn()];
      await begun;
      startSlice();
      resolve(run());
      await ended;
    });
  });
}

/** A turn for one of many pieces of work, which lets short work and requests go first. */
export function inLaterTurn<Result>(
  work: () => Result,
  businessId = currentBusiness(),
): Promise<Result> {
  if (isPressing()) return inOwnTurn(work);
  return inLongLine(businessId ?? '', () => standBack(businessId).then(() => inOwnTurn(work)));
}

/** Behind the business's long work, but not for long, so that its tills and taps never pile up. */
function waitToBegin(businessId: string): Promise<unknown> {
  const timeIsUp = sleep(LONGEST_DELAY_MS, undefined, { ref: false });
  const inItsTurn = inLongLine(businessId, () => Promise.race([timeIsUp, standBack(businessId)]));
  return Promise.race([timeIsUp, inItsTurn]);
}

/** Runs a member's request or an order. While its business has long ones under way, it may wait. */
export function asRequestOf<Result>(
  businessId: string,
  task: () => Promise<Result>,
): Promise<Result> {
  return withRightOfWay(businessId, async () => {
    if (isShared() && isBusy(businessId)) await waitToBegin(businessId);
    return task();
  });
}

const isSliceOver = (): boolean => performance.now() - (sliceStart ?? startSlice()) > SLICE_MS;

/** For a loop that cannot be written as steps. It waits when this turn's slice is used up. */
export async function giveWay(): Promise<void> {
  // A loop that awaits the database never uses one up, but keeps the thread busy all the same.
  const mustRestFirst = sliceStart === undefined && !isPressing() && isCrowded();
  if (mustRestFirst || isSliceOver()) await inLaterTurn(() => {});
}

/** For a loop that is mostly short, or that every business waits for. It stands back for nobody. */
export async function endLongTurn(): Promise<void> {
  if (isSliceOver()) await inOwnTurn(() => {});
}

export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let inTurn = inOwnTurn; ; inTurn = inLaterTurn) {
    const last = await inTurn(() => {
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

/** The pause after work that could go on without end, such as reading a list that keeps changing. */
export const restAfter = (workMs: number): number =>
  isShared() ? Math.min(Math.max(workMs - SHORT_MS, 0) * REST_MS, LONGEST_PAUSE_MS) : 0;

export type Pacer = <Result>(key: string, work: () => Result) => Promise<Result>;

/** For work that is nearly always short. Where it was long, its key rests before it has more done. */
export function createPacer(): Pacer {
  const inTurn = createKeyedQueue({ maxWaitMs: 10_000 });
  return (key, work) =>
    inTurn(key, async () => {
      let start = Infinity;
      try {
        return await inOwnTurn(() => {
          start = performance.now();
          return work();
        });
      } finally {
        const overMs = performance.now() - start - SHORT_MS;
        if (overMs > 0) await sleep(overMs * REST_MS);
      }
    });
}
