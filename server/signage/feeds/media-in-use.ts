import { LRUCache } from 'lru-cache';
import type { Model } from 'mongoose';
import { eachOf } from '#server/platform/db/read-in-slices.ts';
import { mediaOf } from '#shared/content/content.ts';
import type { UsedMedia } from '#shared/media/library.ts';
import { FEEDS_IN_A_BATCH, type FeedRecord } from './model.ts';

/** A business at its limits, with a file in each item. One answer for it takes as much memory. */
const CACHED_URLS = 250_000;
/** Only an open library asks again. */
const CACHED_MS = 5 * 60_000;

/** With the pages that a document still shows while the file that replaces them is prepared. */
function mediaIn({ _id: feedId, name: feedName, items }: FeedRecord): UsedMedia[] {
  return items.flatMap(({ id: itemId, content, media }) => {
    const files = [...mediaOf(content), ...mediaOf(content, media)];
    if (files.length === 0) return [];
    return {
      use: { kind: 'item', feedId, feedName, itemId, name: content.title },
      urls: [...new Set(files.map(({ url }) => url))],
    };
  });
}

/**
 * Where a business's feeds use uploads. It can have a thousand, and an open library asks after
 * every edit, so only those with a new revision are read again.
 */
export function createMediaInUse(
  model: Model<FeedRecord>,
): (businessId: string) => Promise<UsedMedia[]> {
  const cache = new LRUCache<string, { revision: number; used: UsedMedia[] }>({
    maxSize: CACHED_URLS,
    sizeCalculation: ({ used }) => used.reduce((sum, { urls }) => sum + urls.length, 1),
    ttl: CACHED_MS,
    ttlAutopurge: true,
  });

  return async (businessId) => {
    const byFeed = new Map<string, UsedMedia[]>();
    const changed: string[] = [];
    for (const { _id, revision } of await model.find({ businessId }, 'revision').lean()) {
      const known = cache.get(_id);
      if (known?.revision !== revision) changed.push(_id);
      byFeed.set(_id, known?.revision === revision ? known.used : []);
    }

    const records = model.find({ _id: { $in: changed } }, 'name revision items').lean<FeedRecord>();
    for await (const record of eachOf(records, FEEDS_IN_A_BATCH)) {
      const used = mediaIn(record);
      cache.set(record._id, { revision: record.revision, used });
      byFeed.set(record._id, used);
    }
    return [...byFeed.values()].flat();
  };
}
