import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Withdrawal } from '#shared/protocol/events.ts';
import { FEEDS_COLLECTION, type FeedRecord } from './model.ts';
import type { Feeds } from './service.ts';

export interface Audience {
  /** What someone connected to this process is watching. */
  watching: () => { businessIds: string[]; businessKeys: string[]; feedIds: string[] };
  announce: (record: FeedRecord) => void;
  /** Lets go of a business's anonymous displays. */
  dismiss: (businessKey: string, reason: Withdrawal) => void;
  /** Tells a business's editors which of its feeds still exist. */
  listFeeds: (businessId: string, feedIds: string[]) => void;
}

interface Dependencies {
  database: Database;
  changes: Changes;
  feeds: Feeds;
}

/**
 * Announces each new revision once. It hears of this process's writes directly, which is quickest,
 * and of all writes from the change stream, which also covers a writer that died before telling.
 */
export function followRevisions(
  audience: Audience,
  { database, changes, feeds }: Dependencies,
): void {
  const stored = database.db.collection<FeedRecord>(FEEDS_COLLECTION);
  const announced = new Map<string, number>();

  function announceIfNew(record: FeedRecord): void {
    if (record.revision <= (announced.get(record._id) ?? 0)) return;
    announced.set(record._id, record.revision);
    audience.announce(record);
  }

  async function announceWatched(): Promise<void> {
    // What came back may be a restored backup, with lower revisions.
    announced.clear();
    const { businessIds, businessKeys, feedIds } = audience.watching();
    const records = stored.find({
      $or: [
        { _id: { $in: feedIds } },
        { businessId: { $in: businessIds } },
        { businessKey: { $in: businessKeys }, isMain: true },
      ],
    });
    for await (const record of records) announceIfNew(record);
    await announceRemovals();
  }

  // A deletion names only the feed's id, and neither displays nor editors gather by that.
  async function announceRemovals(): Promise<void> {
    const { businessKeys, businessIds } = audience.watching();
    const filter = { businessKey: { $in: businessKeys }, isMain: true };
    const present = new Set(await stored.distinct('businessKey', filter));
    for (const key of businessKeys)
      if (!present.has(key)) audience.dismiss(key, 'business-not-found');

    const feedIds = await feeds.idsOf(businessIds);
    for (const id of businessIds) audience.listFeeds(id, feedIds.get(id) ?? []);
  }

  feeds.events.on('written', announceIfNew);
  changes.follow({
    collection: FEEDS_COLLECTION,
    onWrite: announceIfNew,
    onDelete: announceRemovals,
    onGap: announceWatched,
  });
}
