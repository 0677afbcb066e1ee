import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../runtime/log.ts';
import { isDatabaseAway } from './database.ts';

const RETRY_MS = 1000;

/** Brings one thing up to date. May return how long to rest before it is run for that key again. */
export type CatchUp = (key: string) => Promise<number | void>;

export interface Coalescer<Key = string> {
  request: (key: Key) => void;
  stop: () => void;
}

/**
 * Turns any number of requests into few runs: at once if the key is idle, else one more after the
 * run under way. A run that fails is tried again, so what was requested is never forgotten.
 */
export function createCoalescer(catchUp: CatchUp, log: Log): Coalescer {
  const running = new Set<string>();
  const requested = new Set<string>();
  let isStopped = false;

  async function run(key: string): Promise<void> {
    running.add(key);
    while (!isStopped && requested.delete(key)) {
      const restMs = await catchUp(key).catch((error: unknown) => {
        if (!isStopped && !isDatabaseAway(error)) log.error({ err: error }, 'catching up failed');
        requested.add(key);
        return RETRY_MS;
      });
      if (restMs) await sleep(restMs, undefined, { ref: false });
    }
    running.delete(key);
  }

  return {
    request(key) {
      requested.add(key);
      if (!running.has(key)) void run(key);
    },
    stop() {
      isStopped = true;
    },
  };
}

/** The same, for keys that are cheaper to catch up together: each run takes all that are due. */
export function createJointCoalescer<Key>(
  catchUp: (keys: Key[]) => Promise<number | void>,
  log: Log,
): Coalescer<Key> {
  const due = new Set<Key>();
  const runs = createCoalescer(async () => {
    // Requests come in bursts, and the first should not run alone.
    await nextTurn();
    const keys = [...due];
    due.clear();
    if (keys.length === 0) return undefined;
    return catchUp(keys).catch((error: unknown) => {
      keys.forEach((key) => due.add(key));
      throw error;
    });
  }, log);

  return {
    stop: runs.stop,
    request(key) {
      due.add(key);
      runs.request('all');
    },
  };
}
