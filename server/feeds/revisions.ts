import type { Changes } from '../platform/change-stream.ts';
import type { Database } from '../platform/database.ts';
import { FEEDS_COLLECTION, type FeedRecord } from './model.ts';
import type { Feeds } from './service.ts';

export interface Audience {
  /** The businesses that someone connected to this process is watching. */
  watching: () => { businessIds: string[]; businessKeys: string[] };
  announce: (record: FeedRecord) => void;
}

/**
 * Announces each new revision once. It hears of this process's writes directly, which is quickest,
 * and of all writes from the change stream, which also covers a writer that died before telling.
 */
export function followRevisions(
  audience: Audience,
  { database, changes, feeds }: { database: Database; changes: Changes; feeds: Feeds },
): void {
  const announced = new Map<string, number>();

  function announceIfNew(record: FeedRecord): void {
    if (record.revision <= (announced.get(record._id) ?? 0)) return;
    announced.set(record._id, record.revision);
    audience.announce(record);
  }

  async function announceWatched(): Promise<void> {
    // What came back may be a restored backup, with lower revisions.
    announced.clear();
    const { businessIds, businessKeys } = audience.watching();
    const records = database.db.collection<FeedRecord>(FEEDS_COLLECTION).find({
      $or: [
        { businessId: { $in: businessIds } },
        { businessKey: { $in: businessKeys }, isMain: true },
      ],
    });
    for await (const record of records) announceIfNew(record);
  }

  feeds.events.on('written', announceIfNew);
  changes.follow({ collection: FEEDS_COLLECTION, onWrite: announceIfNew, onGap: announceWatched });
}
