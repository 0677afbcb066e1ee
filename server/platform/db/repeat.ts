import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../runtime/log.ts';
import { isDatabaseAway } from './database.ts';

export const HOUR_MS = 60 * 60_000;

export interface Chore {
  name: string;
  everyMs: number;
  run: () => Promise<unknown>;
}

/** Runs a chore now and after each pause, never twice at once. Returns the function that ends it. */
export function repeat({ name, everyMs, run }: Chore, log: Log): () => Promise<void> {
  const ending = new AbortController();

  async function loop(): Promise<void> {
    while (!ending.signal.aborted) {
      await run().catch((error: unknown) => {
        if (!isDatabaseAway(error)) log.error({ err: error, chore: name }, 'chore failed');
      });
      await sleep(everyMs, undefined, { signal: ending.signal }).catch(() => undefined);
    }
  }

  const finished = loop();
  return () => {
    ending.abort();
    return finished;
  };
}
