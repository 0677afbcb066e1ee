import { EventEmitter } from 'node:events';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Disk } from '#server/platform/runtime/disk.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import { mediaOf } from '#shared/content/content.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { applyOperation } from '#shared/feed/apply-operation.ts';
import { changeZone } from '#shared/feed/change-zone.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Operation } from '#shared/feed/operation.ts';
import {
  consultCatalogue,
  createCatalogueLinks,
  newLinkOf,
  withRenamedGroups,
} from './catalogue-links.ts';
import type { CatalogueLinks, CatalogueSource } from './catalogue-links.ts';
import { createFeedCollection, FEED_ORDER, type FeedCollection } from './collection.ts';
import { exchangeFiles, withOutcomes } from './item-media.ts';
import { feedModel, FEEDS_COLLECTION, requireFeed, type FeedRecord } from './model.ts';
import { createFeedReader, type FeedReader } from './reader.ts';
import { editorView } from './views.ts';
import { createFeedWriter } from './writer.ts';

export { publicView, screenView } from './views.ts';

const REMEMBERED_OPERATIONS = 500;

interface Copy {
  operationId: string;
  itemId: string;
  fromFeedId: string;
  toFeedId: string;
}

export interface Feeds extends FeedCollection, FeedReader, CatalogueLinks {
  /** Writes by this process, as soon as they are durable. */
  events: EventEmitter<{ written: [record: FeedRecord, before: FeedRecord] }>;
  /** Each write by any process. This one's come at once, and again from the change stream. */
  news: EventEmitter<{ stored: [record: FeedRecord]; removed: [feedId: string] }>;
  /** Whose feeds were written, by any process. */
  changes: BusinessChanges;
  /** The main feed comes first. */
  list: (businessId: string) => Promise<EditableFeed[]>;
  apply: (businessId: string, feedId: string, operation: Operation) => Promise<EditableFeed>;
  /** Returns the feed that the copy went to. */
  copy: (businessId: string, copy: Copy) => Promise<EditableFeed>;
  /** The addresses of the uploads that a business's items use. */
  urlsInUse: (businessId: string) => Promise<string[]>;
  /** Gives a new revision to each feed in which an item has been released, expired or converted. */
  refreshStale: () => Promise<void>;
}

interface Dependencies extends CatalogueSource {
  database: Database;
  changes: Changes;
  disk: Disk;
  media: MediaLibrary;
  maxItems: number;
}

export function createFeeds(dependencies: Dependencies): Feeds {
  const { database, changes, disk, media, maxItems } = dependencies;
  const model = feedModel(database.connection);
  const events: Feeds['events'] = new EventEmitter();
  const revise = createFeedWriter(model, (record, before) =>
    events.emit('written', record, before),
  );

  const news: Feeds['news'] = new EventEmitter();
  events.on('written', (record) => news.emit('stored', record));
  changes.follow<FeedRecord>({
    collection: FEEDS_COLLECTION,
    onWrite: (record) => news.emit('stored', record),
    onDelete: (feedId) => news.emit('removed', feedId),
  });

  const isStale = ({ staleAt }: FeedRecord, now: number): boolean =>
    staleAt !== null && staleAt.getTime() <= now;

  // Looking at what is stored, and not waiting to be told, means that no crash or race between a
  // conversion and an edit can leave an item waiting for a video that is ready.
  async function upToDate(record: FeedRecord): Promise<FeedRecord> {
    const newItemsOf = async (feed: FeedRecord): Promise<FeedRecord['items'] | undefined> =>
      (await withOutcomes(media, feed)) ?? withRenamedGroups(dependencies, feed);
    if (!isStale(record, Date.now()) && !(await newItemsOf(record))) return record;
    return revise(record.businessId, record._id, async (current, now) => {
      const items = await newItemsOf(current);
      if (items) return { items };
      return isStale(current, now) ? {} : undefined;
    });
  }

  async function find(businessId: string, feedId: string): Promise<FeedRecord> {
    return upToDate(await requireFeed(model, businessId, feedId));
  }

  async function apply(
    businessId: string,
    feedId: string,
    operation: Operation,
  ): Promise<EditableFeed> {
    const record = await revise(businessId, feedId, async (current, now) => {
      if (current.recentOperationIds.includes(operation.id)) return undefined;
      if (operation.kind !== 'remove') disk.requireRoom();

      // An edited board takes its ids afresh from its names, so those must be the present ones.
      const present = (await withRenamedGroups(dependencies, current)) ?? current.items;
      const applied = applyOperation({ ...current, items: present, maxItems }, operation, now);
      // Undo must bring an item back even if its product has gone since. It is then off air.
      const link =
        operation.kind === 'restore'
          ? undefined
          : newLinkOf(operation.itemId, current.items, applied);
      const stocked = await consultCatalogue(dependencies, current, applied, link);
      const items = await exchangeFiles(media, current, stocked.items, operation.itemId);
      const recent = [...current.recentOperationIds, operation.id];
      return { ...stocked, items, recentOperationIds: recent.slice(-REMEMBERED_OPERATIONS) };
    });
    return editorView(record, maxItems);
  }

  return {
    ...createFeedCollection({ model, revise, media, maxItems }),
    ...createFeedReader(model, upToDate),
    ...createCatalogueLinks(model, revise, dependencies),
    events,
    news,
    changes: businessChangesIn(changes, FEEDS_COLLECTION),
    apply,

    async list(businessId) {
      const records = await model.find({ businessId }).sort(FEED_ORDER).lean<FeedRecord[]>();
      return Promise.all(
        records.map(async (record) => editorView(await upToDate(record), maxItems)),
      );
    },

    async copy(businessId, { operationId, itemId, fromFeedId, toFeedId }) {
      const [from, to] = [await find(businessId, fromFeedId), await find(businessId, toFeedId)];
      const item = changeZone(from.items, from.timeZone, to.timeZone).find(
        ({ id }) => id === itemId,
      );
      if (!item) throw new Refusal('item-not-found');
      const { content, status, expiresAt } = item;
      // Restored and not added, since the item's start date may have passed.
      return apply(businessId, toFeedId, {
        id: operationId,
        kind: 'restore',
        itemId: newId(),
        item: { content, status, expiresAt },
      });
    },

    async urlsInUse(businessId) {
      const records = await model.find({ businessId }).lean<FeedRecord[]>();
      const items = records.flatMap((record) => record.items);
      return items.flatMap(({ content }) => mediaOf(content).map(({ url }) => url));
    },

    async refreshStale() {
      const due = [{ staleAt: { $lte: new Date() } }, { 'items.media.status': 'processing' }];
      for (const record of await model.find({ $or: due }).lean<FeedRecord[]>())
        await upToDate(record);
    },
  };
}
