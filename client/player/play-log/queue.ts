import { createStore, del, entries, set } from 'idb-keyval';
import { MAX_QUEUED_BATCHES } from '#shared/reports/plays/limits.ts';
import { ignore } from '../guards.ts';

type Stored = [json: string, isSealed: boolean];

/** Batches are held as JSON, which is compact and cannot be changed by accident. */
export interface BatchQueue {
  /** Stores a batch that is still growing, for the next page to find if this one dies. */
  keep: (id: string, json: string) => void;
  add: (id: string, json: string) => void;
  /**
   * Takes over what other pages stored. An open batch may be a living tab's, so it is taken only
   * if it has not grown since the last call.
   */
  restore: () => Promise<unknown>;
  /** Whether storage has taken a batch, and has not failed since. */
  isStoring: () => boolean;
  oldest: () => string | undefined;
  remove: (id: string) => void;
}

/** A browser that forbids storage throws at once, which the promise turns into a rejection. */
function attempt(work: () => Promise<unknown>): Promise<unknown> {
  return Promise.resolve().then(work).catch(ignore);
}

/** Lives in memory and is copied to IndexedDB, so storage that fails or hangs stops nothing. */
export function createBatchQueue(screenId: string): BatchQueue {
  const store = createStore(`vitrine-plays-${screenId}`, 'batches');
  const sealed = new Map<string, string>();
  const seenOpen = new Set<string>();
  let isStoring = false;

  const oldestId = (): string => Array.from(sealed.keys()).sort()[0] ?? '';

  function write(id: string, stored: Stored): void {
    const writing = attempt(() => set(id, stored, store).then(() => true));
    void writing.then((isWritten) => (isStoring = !!isWritten));
  }

  function remove(id: string): void {
    sealed.delete(id);
    void attempt(() => del(id, store));
  }

  async function restore(): Promise<void> {
    for (const [id, [json, isSealed]] of await entries<string, Stored>(store)) {
      if (isSealed || seenOpen.has(json)) sealed.set(id, json);
      else seenOpen.add(json);
    }
  }

  return {
    remove,
    keep: (id, json) => write(id, [json, false]),
    restore: () => attempt(restore),
    isStoring: () => isStoring,
    oldest: () => sealed.get(oldestId()),
    add(id, json) {
      sealed.set(id, json);
      write(id, [json, true]);
      while (sealed.size > MAX_QUEUED_BATCHES) remove(oldestId());
    },
  };
}
