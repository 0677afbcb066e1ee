import limitTo from 'p-limit';
import { Refusal } from '#shared/core/refusal.ts';

export interface QueueLimits {
  maxLength: number;
  maxWaitMs: number;
}

export type KeyedQueue = <Result>(key: string, task: () => Promise<Result>) => Promise<Result>;

/** Runs tasks with the same key one after another, and refuses those that would pile up. */
export function createKeyedQueue({ maxLength, maxWaitMs }: QueueLimits): KeyedQueue {
  const lines = new Map<string, { last: Promise<unknown>; length: number }>();

  return async (key, task) => {
    const line = lines.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= maxLength) throw new Refusal('too-many-requests');
    lines.set(key, line);
    line.length += 1;

    const deadline = performance.now() + maxWaitMs;
    const turn = line.last.then(() => {
      if (performance.now() > deadline) throw new Refusal('unavailable');
      return task();
    });
    line.last = turn.catch(() => undefined);

    try {
      return await turn;
    } finally {
      line.length -= 1;
      if (line.length === 0) lines.delete(key);
    }
  };
}

/** Runs `count` tasks at a time. A key has one place in the line, so that keys take turns. */
export function createLanes(count: number): KeyedQueue {
  const inOwnLine = createKeyedQueue({ maxLength: Infinity, maxWaitMs: Infinity });
  const inLane = limitTo(count);
  return (key, task) => inOwnLine(key, () => inLane(task));
}
