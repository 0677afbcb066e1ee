// Slices keep each turn short, but an edit takes a dozen turns, and long work also keeps the
// database busy. So long work stands back while another business has a short request under way,
// and while the thread needs a rest.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { restOwedMs } from './thread-load.ts';

/** A request that has taken this long is itself long work. */
const SHORT_REQUEST_MS = 250;
/** A business with a request this old is busy, and its others have no right of way either. */
const BUSY_AFTER_MS = 1000;
/** Before each slice, so that long work goes on however many requests there are. */
const LONGEST_WAIT_MS = 50;
/** A timer is not worth setting for less. */
const SHORTEST_REST_MS = 3;

/** For this long after requests from two businesses, the server counts as shared. */
const SHARED_FOR_MS = 5000;

interface Request {
  startedAt: number;
  ended: Promise<unknown>;
}

/** By business, oldest first. */
const underWay = new Map<string, Set<Request>>();
const current = new AsyncLocalStorage<{ businessId?: string; isPressing?: boolean }>();

let last: { businessId: string; startedAt: number } | undefined;
let sharedUntil = -Infinity;

/** A business that has the server to itself is slowed down for nobody. */
export const isShared = (): boolean => performance.now() < sharedUntil;

const ageOf = ({ startedAt }: Request): number => performance.now() - startedAt;

export function isBusy(businessId: string): boolean {
  const [oldest] = underWay.get(businessId) ?? [];
  return oldest !== undefined && ageOf(oldest) > BUSY_AFTER_MS;
}

/** Runs a business's request, to which others' long work gives way for a moment. */
export function withRightOfWay<Result>(
  businessId: string,
  task: () => Promise<Result>,
): Promise<Result> {
  const startedAt = performance.now();
  if (last && last.businessId !== businessId) sharedUntil = last.startedAt + SHARED_FOR_MS;
  last = { businessId, startedAt };
  const result = current.run({ businessId }, async () => task());
  const own = underWay.get(businessId) ?? new Set();
  function end(): void {
    own.delete(request);
    if (own.size === 0) underWay.delete(businessId);
  }
  const request: Request = { startedAt, ended: result.then(end, end) };
  underWay.set(businessId, own.add(request));
  return result;
}

/** For a task that others wait for, such as a transaction. Its slices stand back for nobody. */
export async function pressing<Result>(task: () => Promise<Result>): Promise<Result> {
  // A timer that was set inside it still finds this once it is over.
  const state = { businessId: currentBusiness(), isPressing: true };
  try {
    return await current.run(state, task);
  } finally {
    state.isPressing = false;
  }
}

export const isPressing = (): boolean => current.getStore()?.isPressing === true;

export const currentBusiness = (): string | undefined => current.getStore()?.businessId;

const shortRequestsBesides = (businessId?: string): Request[] =>
  [...underWay]
    .flatMap(([id, requests]) => (id === businessId || isBusy(id) ? [] : [...requests]))
    .filter((request) => ageOf(request) < SHORT_REQUEST_MS);

/** Whether businesses share a thread that has had too little rest. */
export const isCrowded = (): boolean => isShared() && restOwedMs() > SHORTEST_REST_MS;

/** The next thing that long work of this business should wait for, if there is any. */
function nextWaitOf(businessId?: string): Promise<unknown> | undefined {
  const first = isShared() ? shortRequestsBesides(businessId) : [];
  if (first.length > 0) return Promise.all(first.map(({ ended }) => ended));
  return isCrowded() ? sleep(restOwedMs()) : undefined;
}

/** Waits for the short requests of all businesses but this one, and for the thread to rest. */
export async function standBack(businessId?: string): Promise<void> {
  let timeIsUp: Promise<boolean> | undefined;
  for (let wait = nextWaitOf(businessId); wait; wait = nextWaitOf(businessId)) {
    timeIsUp ??= sleep(LONGEST_WAIT_MS, true);
    if (await Promise.race([timeIsUp, wait.then(() => false)])) return;
  }
}
