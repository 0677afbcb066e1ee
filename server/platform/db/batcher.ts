import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { outsideTransaction } from './transaction.ts';

// A query costs far more than a key does, so a crowd is worth waiting for.
const GATHER_MS = 100;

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
  let gathering: { keys: Set<string>; found: Promise<Map<unknown, Value>> } | undefined;

  async function find(keys: Set<string>): Promise<Map<unknown, Value>> {
    await (underWay ? Promise.allSettled([underWay, sleep(GATHER_MS)]) : nextTurn());
    gathering = undefined;
    underWay = outsideTransaction(() => findAll([...keys])).finally(() => (underWay = undefined));
    return new Map((await underWay).map((value) => [keyOf(value), value]));
  }

  return async (key) => {
    if (!gathering) {
      const keys = new Set<string>();
      gathering = { keys, found: find(keys) };
    }
    gathering.keys.add(key);
    return (await gathering.found).get(key);
  };
}
