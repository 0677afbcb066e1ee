import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { pressing } from '../runtime/right-of-way.ts';
import { outsideTransaction } from './transaction.ts';

// A query costs far more than a key does, so a crowd is worth waiting for.
const GATHER_MS = 100;
/** For each key of the query under way. Two callers who happen to meet are no crowd. */
const GATHER_MS_A_KEY = 5;

export type Lookup<Value> = (key: string) => Promise<Value | undefined>;

/**
 * Looks up many keys with few queries: those asked for during one query share the next. No answer
 * is older than its question. It does not see what the caller's transaction has written.
 */
export function createBatcher<Value>(
  findAll: (keys: string[]) => Promise<Value[]>,
  keyOf: (value: Value) => string | undefined,
): Lookup<Value> {
  let underWay: Promise<Value[]> | undefined;
  let gatherMs = 0;

  async function load(keys: readonly string[]): Promise<(Value | undefined)[]> {
    gatherMs = Math.min(keys.length * GATHER_MS_A_KEY, GATHER_MS);
    // Other businesses' lookups wait for it, so it must not wait in the line of the first.
    underWay = pressing(() => outsideTransaction(() => findAll([...new Set(keys)])));
    const values = await underWay.finally(() => (underWay = undefined));
    const found = new Map(values.map((value) => [keyOf(value), value]));
    return keys.map((key) => found.get(key));
  }

  const gather = (): Promise<unknown> =>
    underWay ? Promise.allSettled([underWay, sleep(gatherMs)]) : nextTurn();
  const loader = new DataLoader(load, {
    cache: false,
    batchScheduleFn: (send) => void gather().then(send),
  });
  return (key) => loader.load(key);
}
