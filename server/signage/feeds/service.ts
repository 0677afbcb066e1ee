import { EventEmitter } from 'node:events';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import { allOf } from '#server/platform/db/read-in-slices.ts';
import type { Disk } from '#server/platform/runtime/disk.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { giveWay } from '#server/platform/runtime/time-slices.ts';
import type { Hooks } from '#server/platform/services/context.ts';
import type { DownloadPart } from '#server/platform/services/download.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import type { Board } from '#shared/catalogue/groups.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { boardsIn } from '#shared/feed/from-catalogue.ts';
import type { UsedMedia } from '#shared/media/library.ts';
import { createCatalogueLinks, type CatalogueSource } from './catalogue-links.ts';
import { createFeedCollection, FEED_ORDER, type FeedCollection } from './collection.ts';
import { feedDownloads } from './download.ts';
import { createIncludedVersions } from './included-versions.ts';
import { createIncluders } from './includers.ts';
import { createInclusions } from './inclusions.ts';
import { createItemEdits, type ItemEdits } from './item-edits.ts';
import { createMediaInUse } from './media-in-use.ts';
import {
  eachFeed,
  eachLinkedPart,
  feedModel,
  FEEDS_COLLECTION,
  FEEDS_IN_A_BATCH,
  requireFeed,
  type FeedNews,
  type FeedRecord,
  type LoadedFeed,
} from './model.ts';
import { createFeedOutlines, type FeedOutlines } from './outlines.ts';
import { createFeedReader, type FeedReader } from './reader.ts';
import { createScreenLoops, type ScreenLoops } from './screen-loops.ts';
import { createFeedUpkeep, type FeedUpkeep } from './upkeep.ts';
import { editorView, itemsOf, listedView } from './views.ts';
import { createFeedWriter } from './writer.ts';

export { FEEDS_COLLECTION } from './model.ts';
export { publicView, screenView } from './views.ts';

export type WrittenFeed = Pick<EditableFeed, 'id' | 'name'> & Pick<FeedRecord, 'items'>;

type Chores = Pick<FeedUpkeep, 'refreshStale' | 'keepDerived'>;

export interface Feeds
  extends FeedCollection, FeedReader, FeedOutlines, ItemEdits, ScreenLoops, Chores {
  news: FeedNews;
  /** Whose feeds were written, by any process. */
  changes: BusinessChanges;
  /** The main feed comes first. Each has all of its own items, so with many feeds this is slow. */
  list: (businessId: string) => Promise<EditableFeed[]>;
  /** One at a time, in no order, and with nothing that the catalogue or the clock adds. */
  eachAsWritten: (businessId: string) => AsyncIterable<WrittenFeed>;
  /** The same, with only the items that take something from the catalogue. */
  eachLinked: (businessId: string) => AsyncIterable<WrittenFeed>;
  find: (businessId: string, feedId: string) => Promise<EditableFeed>;
  /** The uploads that each of a business's items uses. */
  mediaInUse: (businessId: string) => Promise<UsedMedia[]>;
  listBoards: (businessId: string) => Promise<Board[]>;
  downloads: DownloadPart[];
}

interface Dependencies extends CatalogueSource {
  database: Database;
  changes: Changes;
  disk: Disk;
  log: Log;
  modules: readonly Hooks[];
  businesses: Businesses;
  media: MediaLibrary;
  maxItems: number;
}

export function createFeeds(dependencies: Dependencies): Feeds {
  const { database, changes, log, businesses, media, maxItems } = dependencies;
  const model = feedModel(database.connection);
  const links = createCatalogueLinks(dependencies);
  const news: FeedNews = new EventEmitter();
  // Each topic that draws on feeds listens, so a dozen is no sign of a leak.
  news.setMaxListeners(0);
  const versions = createIncludedVersions(model);
  const inclusions = createInclusions(model, versions, businesses);
  const announce = (feed: LoadedFeed): unknown => news.emit('stored', feed);
  const includers = createIncluders({ model, versions, log, announce });
  const revise = createFeedWriter(model, database.transact, versions.load, includers.onStored);
  changes.follow<FeedRecord>({
    collection: FEEDS_COLLECTION,
    needsOnlyBusinessIdWith: 'fromIncluded',
    alsoNeeds: ['revision', 'fromIncluded'],
    onWrite: includers.onHeard,
    onGap: includers.onGap,
    onDelete: (feedId) => news.emit('removed', feedId),
  });

  const parts = { ...dependencies, model, news, links, versions, inclusions, includers, revise };
  const { upToDate, loadUpToDate, ...chores } = createFeedUpkeep(parts);
  const find = async (businessId: string, feedId: string): Promise<LoadedFeed> =>
    loadUpToDate(await requireFeed(model, businessId, feedId));

  return {
    ...createFeedCollection({ model, revise, inclusions, media, maxItems }),
    ...createFeedReader(model, versions.load, loadUpToDate),
    ...createFeedOutlines(model, maxItems),
    ...createItemEdits({ ...parts, find }),
    ...createScreenLoops(model, revise),
    ...chores,
    downloads: feedDownloads(model),
    news,
    changes: businessChangesIn(changes, FEEDS_COLLECTION),
    find: async (businessId, feedId) => editorView(await find(businessId, feedId), maxItems),

    async list(businessId) {
      const records = await allOf(
        model.find({ businessId }).sort(FEED_ORDER).lean<FeedRecord>(),
        FEEDS_IN_A_BATCH,
      );
      const feeds: EditableFeed[] = [];
      // One at a time, since the caller may be in a transaction.
      for (const record of records) {
        if (feeds.length > 0) await giveWay();
        feeds.push(listedView(await upToDate(record), maxItems));
      }
      return feeds;
    },

    async *eachAsWritten(businessId) {
      for await (const { _id: id, name, items } of eachFeed(model, { businessId }))
        yield { id, name, items };
    },

    async *eachLinked(businessId) {
      for await (const { _id: id, name, items } of eachLinkedPart(model, businessId))
        yield { id, name, items };
    },

    async listBoards(businessId) {
      const boards: Board[] = [];
      for await (const part of eachLinkedPart(model, businessId))
        for (const board of boardsIn(itemsOf(part))) boards.push({ ...board, feed: part.name });
      return boards;
    },

    mediaInUse: createMediaInUse(model),
  };
}
