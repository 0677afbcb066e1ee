import type { Log } from '#server/platform/runtime/log.ts';

const GATHER_MS = 250;

export interface WriteBehind<Entry> {
  add: (entry: Promise<Entry>) => void;
  /** Settles once all that was added has been written, or has failed. */
  flush: () => Promise<void>;
}

/** Writes in batches, a moment later, so that no request waits for it or for its journal write. */
export function createWriteBehind<Entry>(
  write: (entries: Entry[]) => Promise<unknown>,
  log: Log,
): WriteBehind<Entry> {
  let waiting: Promise<Entry[]>[] = [];
  let writing = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  function lose(error: unknown): [] {
    log.warn({ err: error }, 'history was not saved');
    return [];
  }

  function flush(): Promise<void> {
    const batch = waiting;
    waiting = [];
    clearTimeout(timer);
    timer = undefined;
    writing = writing.then(async () => {
      const entries = (await Promise.all(batch)).flat() as Entry[];
      if (entries.length > 0) await write(entries).catch(lose);
    });
    return writing;
  }

  return {
    flush,
    add(entry) {
      waiting.push(entry.then((ready) => [ready], lose));
      timer ??= setTimeout(() => void flush(), GATHER_MS);
    },
  };
}
