import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';

/** Reads in one `line` run one at a time. Those that wait with the same `key` are one read. */
export type ReadShared<Value> = (
  line: string,
  key: string,
  read: () => Promise<Value>,
) => Promise<Value>;

/**
 * However many strangers ask, a line costs one read at a time. Nobody joins a read that has begun, so
 * no answer is older than its question. Unlike a batcher's, one line never waits for another.
 */
export function createSharedReads<Value>(): ReadShared<Value> {
  const inTurn = createKeyedQueue();
  const waiting = new Map<string, Promise<Value>>();

  return (line, key, read) => {
    const next =
      waiting.get(key) ??
      inTurn(line, () => {
        waiting.delete(key);
        return read();
      });
    waiting.set(key, next);
    return next;
  };
}
