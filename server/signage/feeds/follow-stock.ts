import type { Changes } from '#server/platform/db/change-stream.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { FEEDS_COLLECTION, type FeedRecord } from './model.ts';
import type { Feeds } from './service.ts';

interface Dependencies {
  changes: Changes;
  catalogues: Catalogues;
  feeds: Feeds;
  log: Log;
}

/**
 * Keeps feeds true to their catalogues. Every server does so from the change stream, and looks at
 * all of them when it starts, so a writer that dies halfway leaves nothing wrong. Returns the
 * function that ends it.
 */
export function followStock({ changes, catalogues, feeds, log }: Dependencies): () => void {
  const { request, stop } = createCoalescer(feeds.restock, log);
  catalogues.events.on('changed', request).on('stock', request);
  // A write that read the catalogue may have done so just before it changed.
  feeds.news.on('stored', ({ businessId, revision, fromCatalogue }) => {
    if (fromCatalogue?.madeFrom.feed === revision) request(businessId);
  });
  changes.follow<FeedRecord>({
    collection: FEEDS_COLLECTION,
    async onGap() {
      for (const businessId of await feeds.linkedBusinessIds()) request(businessId);
    },
  });
  return stop;
}
