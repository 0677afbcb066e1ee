import { clear, createStore, del, entries, set } from 'idb-keyval';
import { MAX_QUEUED_BATCHES } from '#shared/plays/limits.ts';
import { ignore } from '../within.ts';

/** Batches are held as JSON, which is compact and cannot be changed by accident. */
export interface BatchQueue {
  /** Stores a batch that is still growing, for the next page to find if this one dies. */
  keep: (id: string, json: string) => void;
  add: (id: string, json: string) => void;
  oldest: () => string | undefined;
  remove: (id: string) => void;
  clear: () => void;
}

/** Lives in memory and is copied to IndexedDB, so storage that fails or hangs stops nothing. */
export function createBatchQueue(screenId: string): BatchQueue {
  const store = createStore(`vitrine-plays-${screenId}`, 'batches');
  let sealed = new Map<string, string>();

  // A browser that forbids storage throws at once, which the promise turns into a rejection.
  const attempt = (work: () => Promise<unknown>): void =>
    void Promise.resolve().then(work).catch(ignore);
  const oldestId = (): string => Array.from(sealed.keys()).sort()[0] ?? '';
  const keep = (id: string, json: string): void => attempt(() => set(id, json, store));

  function remove(id: string): void {
    sealed.delete(id);
    attempt(() => del(id, store));
  }

  // Into the map as it is now: after a `clear`, what arrives late must not come back.
  const restored = sealed;
  attempt(async () => {
    for (const [id, json] of await entries<string, string>(store)) restored.set(id, json);
  });

  return {
    keep,
    remove,
    oldest: () => sealed.get(oldestId()),
    add(id, json) {
      sealed.set(id, json);
      keep(id, json);
      while (sealed.size > MAX_QUEUED_BATCHES) remove(oldestId());
    },
    clear() {
      sealed = new Map();
      attempt(() => clear(store));
    },
  };
}
