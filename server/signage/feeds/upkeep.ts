import type { Model } from 'mongoose';
import type { Changes } from '#server/platform/db/change-stream.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import type { CatalogueLinks } from './catalogue-links.ts';
import { isMadeFrom, type IncludedVersions } from './included-versions.ts';
import type { Includers } from './includers.ts';
import { withOutcomes } from './item-media.ts';
import {
  eachFeed,
  eachLinkedPart,
  FEEDS_COLLECTION,
  USES_CATALOGUE,
  type FeedNews,
  type FeedRecord,
  type LoadedFeed,
} from './model.ts';
import type { ReviseFeed, Reviser } from './writer.ts';

/** The revisions that nobody asks for: time, conversions, the catalogue and other feeds make them. */
export interface FeedUpkeep {
  upToDate: (record: FeedRecord) => Promise<FeedRecord>;
  /** Also true to the feeds that it includes, so that an edit shows in the next read of any. */
  loadUpToDate: (record: FeedRecord) => Promise<LoadedFeed>;
  /** Gives a new revision to each feed in which an item has been released, expired or converted. */
  refreshStale: () => Promise<void>;
  /**
   * Every server keeps feeds true to their catalogues and to the feeds that they include, and looks
   * at all of them when it starts, so a writer that dies halfway leaves nothing wrong. Returns the
   * function that ends it.
   */
  keepDerived: () => () => void;
}

interface Dependencies {
  changes: Changes;
  log: Log;
  catalogues: Catalogues;
  media: MediaLibrary;
  model: Model<FeedRecord>;
  news: FeedNews;
  links: CatalogueLinks;
  versions: IncludedVersions;
  includers: Includers;
  revise: ReviseFeed;
}

export function createFeedUpkeep(dependencies: Dependencies): FeedUpkeep {
  const { changes, log, catalogues, media, model, news, links, versions, includers, revise } =
    dependencies;

  // Looking at what is stored, and not waiting to be told, means that no crash or race can leave a
  // feed behind its catalogue, or an item waiting for a video that is ready.
  const dueChanges: Reviser = async (record, now) => {
    const isStale = record.staleAt !== null && record.staleAt.getTime() <= now;
    const items = (await withOutcomes(media, record)) ?? (isStale && record.items);
    const fromCatalogue = await links.newsFor(record);
    if (!items && !fromCatalogue) return undefined;
    return { ...(items && { items }), ...(fromCatalogue && { fromCatalogue }) };
  };

  async function upToDate(record: FeedRecord): Promise<FeedRecord> {
    const isDue = await dueChanges(record, Date.now());
    return isDue ? revise(record.businessId, record._id, dueChanges) : record;
  }

  const dueWithIncluded: Reviser = async (record, now) => {
    const included = await versions.latest(record.includes ?? []);
    const own = await dueChanges(record, now);
    return isMadeFrom(record, included) ? own : { ...own, included };
  };

  async function loadUpToDate(record: FeedRecord): Promise<LoadedFeed> {
    const isDue = await dueWithIncluded(record, Date.now());
    return isDue ? revise(record.businessId, record._id, dueWithIncluded) : versions.load(record);
  }

  return {
    upToDate,
    loadUpToDate,

    keepDerived() {
      const { request, stop } = createCoalescer(async (businessId) => {
        for await (const part of eachLinkedPart(model, businessId))
          if (await links.newsFor(part)) await revise(businessId, part._id, dueChanges);
      }, log);
      catalogues.events.on('changed', request).on('changedInShop', request);
      // A write that read the catalogue may have done so just before it changed.
      news.on('stored', ({ businessId, revision, fromCatalogue }) => {
        if (fromCatalogue?.madeFrom.feed === revision) request(businessId);
      });
      const onGap = async (): Promise<void> =>
        (await model.distinct('businessId', USES_CATALOGUE)).forEach((id) => request(id));
      changes.follow({ collection: FEEDS_COLLECTION, needsOnlyBusinessId: true, onGap });
      return () => {
        stop();
        includers.stop();
      };
    },

    async refreshStale() {
      includers.check();
      const due = [{ staleAt: { $lte: new Date() } }, { 'items.media.status': 'processing' }];
      for await (const record of eachFeed(model, { $or: due })) await upToDate(record);
    },
  };
}
