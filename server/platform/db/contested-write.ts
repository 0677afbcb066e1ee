import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#shared/core/refusal.ts';
import { createKeyedQueue } from '../runtime/keyed-queue.ts';

const MAX_ATTEMPTS = 50;

/** An attempt gives nothing when another server wrote first, and is then made again. */
export type ContestedWrite = <Result>(
  key: string,
  attempt: () => Promise<Result | undefined>,
) => Promise<Result>;

/** An attempt's own check is what makes it correct. Queueing spares a burst from racing itself. */
export function createContestedWrite(): ContestedWrite {
  const inTurn = createKeyedQueue({ maxLength: 500, maxWaitMs: 10_000 });
  return (key, attempt) =>
    inTurn(key, async () => {
      for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts += 1) {
        const result = await attempt();
        if (result !== undefined) return result;
        await sleep(Math.random() * attempts * 4);
      }
      throw new Refusal('unavailable');
    });
}
