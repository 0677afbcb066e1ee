import { createStore, del, delMany, entries, get, keys, set } from 'idb-keyval';
import { DAY_MS } from '#shared/schedule/zone.ts';

/** A feed that this browser has stopped showing is kept this long. */
const UNUSED_FEED_MS = 30 * DAY_MS;

interface FeedRecord {
  feed: unknown;
  files: string[];
  savedAt: number;
}

/** Any of these may reject, or never settle. */
export interface FileStore {
  readFile: (url: string) => Promise<Blob | undefined>;
  writeFile: (url: string, file: Blob) => Promise<void>;
}

export interface OfflineStore extends FileStore {
  readFeed: () => Promise<unknown>;
  /** Also evicts the files that no feed in this browser needs any more. */
  writeFeed: (record: FeedRecord) => Promise<void>;
  clear: () => Promise<void>;
}

/** One display's view of IndexedDB. Displays in one browser each have a feed, and share files. */
export function createOfflineStore(name: string): OfflineStore {
  const feeds = createStore('vitrine-feeds', 'feeds');
  const files = createStore('vitrine-files', 'files');
  let evictedFor = '';

  async function evict(unusedSince: number): Promise<void> {
    // Files are listed first: another tab saves its feed before it saves that feed's files.
    const stored = await keys<string>(files);
    const needed = new Set<string>();
    for (const [key, record] of await entries<string, FeedRecord>(feeds)) {
      if (record.savedAt < unusedSince) await del(key, feeds);
      else for (const url of record.files) needed.add(url);
    }
    const unneeded = stored.filter((url) => !needed.has(url));
    await delMany(unneeded, files);
  }

  // All are async, since a browser that forbids storage throws at once.
  return {
    readFeed: async () => (await get<FeedRecord>(name, feeds))?.feed,
    async writeFeed(record) {
      await set(name, record, feeds);
      // Most edits leave the files alone, and then a look at all of them once a day is enough.
      const state = `${Math.floor(record.savedAt / DAY_MS)} ${[...record.files].sort().join()}`;
      if (state !== evictedFor) await evict(record.savedAt - UNUSED_FEED_MS);
      evictedFor = state;
    },
    async clear() {
      await del(name, feeds);
      await evict(-Infinity);
    },
    readFile: async (url) => get<Blob>(url, files),
    writeFile: async (url, file) => set(url, file, files),
  };
}
