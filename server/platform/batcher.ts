import { setImmediate as nextTurn } from 'node:timers/promises';

export type Lookup<Value> = (key: string) => Promise<Value | undefined>;

/**
 * Looks up many keys with few queries: those asked for during one query share the next. No answer
 * is older than its question. Not for use in a transaction, which the other callers would join.
 */
export function createBatcher<Value>(
  findAll: (keys: string[]) => Promise<Value[]>,
  keyOf: (value: Value) => string | undefined,
): Lookup<Value> {
  let previous: Promise<unknown> = Promise.resolve();
  let gathering: { keys: Set<string>; found: Promise<Map<unknown, Value>> } | undefined;

  async function find(keys: Set<string>): Promise<Map<unknown, Value>> {
    await previous;
    await nextTurn();
    gathering = undefined;
    return new Map((await findAll([...keys])).map((value) => [keyOf(value), value]));
  }

  return async (key) => {
    if (!gathering) {
      const keys = new Set<string>();
      gathering = { keys, found: find(keys) };
      previous = gathering.found.catch(() => undefined);
    }
    gathering.keys.add(key);
    return (await gathering.found).get(key);
  };
}
