import { AsyncResource } from 'node:async_hooks';
import pLimit, { type Limit } from 'p-limit';
import { Refusal } from '#shared/core/refusal.ts';

export interface QueueLimits {
  maxLength?: number;
  maxWaitMs?: number;
  /** How many of one key's tasks may run together, if more than one. */
  atOnce?: number;
}

export type KeyedQueue = <Result>(key: string, task: () => Promise<Result>) => Promise<Result>;

/** Keeps a waiting task its own member and transaction. It would have those of the one before. */
export function inPresentContext<Result>(task: () => Result): () => Result {
  // `AsyncResource.bind` does the same, several times as slowly.
  const context = new AsyncResource('WaitingTask');
  return () => context.runInAsyncScope(task);
}

/** Runs tasks with the same key one after another, and refuses those that pile up past its limits. */
export function createKeyedQueue(limits: QueueLimits = {}): KeyedQueue {
  const { maxLength = Infinity, maxWaitMs = Infinity, atOnce = 1 } = limits;
  const queues = new Map<string, Limit>();
  const lengthOf = (queue: Limit): number => queue.activeCount + queue.pendingCount;

  return async (key, task) => {
    const queue = queues.get(key) ?? pLimit(atOnce);
    if (lengthOf(queue) >= maxLength) throw new Refusal('too-many-requests');
    queues.set(key, queue);

    const deadline = performance.now() + maxWaitMs;
    const run = inPresentContext(task);
    try {
      return await queue(() => {
        if (performance.now() > deadline) throw new Refusal('unavailable');
        return run();
      });
    } finally {
      if (queues.get(key) === queue && lengthOf(queue) === 0) queues.delete(key);
    }
  };
}

/** Runs `count` tasks at a time. A key has one place in the line, so that keys take turns. */
export function createLanes(count: number): KeyedQueue {
  const inOwnLine = createKeyedQueue();
  const inLane = pLimit(count);
  return (key, task) => inOwnLine(key, () => inLane(inPresentContext(task)));
}
