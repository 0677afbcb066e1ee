import { EventEmitter } from 'node:events';
import { createBatcher } from '#server/platform/db/batcher.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import { note } from '#server/platform/db/transaction.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { inOwnTurn } from '#server/platform/runtime/time-slices.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import { menuOf, type Catalogue } from '#shared/catalogue/catalogue.ts';
import { forgetShop } from '#shared/catalogue/edit-catalogue.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Change } from '#shared/identity/history-sentences.ts';
import { listChanges } from './history.ts';
import { catalogueModels, CATALOGUES_COLLECTION, STOCK_COLLECTION } from './model.ts';
import type { RevisionRecord, StockRecord } from './model.ts';
import { createCatalogueReader } from './reader.ts';
import { prepareWrite } from './writer.ts';

const MAX_ATTEMPTS = 50;

/** May be called more than once. An edit that changes nothing writes nothing. */
export type CatalogueEdit = (catalogue: Catalogue) => Catalogue | Promise<Catalogue>;

export interface Catalogues {
  /** Writes by any process. */
  events: EventEmitter<{
    /** Anything but one shop's sold-out marks. */
    changed: [businessId: string];
    stock: [businessId: string, shopId: string];
  }>;
  /** With every shop's stock. It costs one small query, unless something has changed. */
  read: (businessId: string) => Promise<Catalogue>;
  menuFor: (businessId: string, shopId: string) => Promise<Menu>;
  /** That query alone. Nothing until the first write. */
  revisionsOf: (businessId: string) => Promise<RevisionRecord | undefined>;
  /** The only way in which a catalogue changes. `cause` heads its entry in the history. */
  revise: (businessId: string, edit: CatalogueEdit, cause?: Change) => Promise<Catalogue>;
  /** Drops a removed shop's own prices and sold-out marks. */
  forgetShop: (businessId: string, shopId: string) => Promise<Catalogue>;
  /** The addresses of the uploads that a business's products use. */
  urlsInUse: (businessId: string) => Promise<string[]>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  changes: Changes;
  media: MediaLibrary;
  shops: Shops;
}

const picturesIn = ({ products }: Catalogue): Set<string> =>
  new Set(products.flatMap(({ image }) => image ?? []));

export function createCatalogues({ database, changes, media, shops }: Dependencies): Catalogues {
  const models = catalogueModels(database.connection);
  const readAt = createCatalogueReader(models);
  const inTurn = createKeyedQueue({ maxLength: 500, maxWaitMs: 10_000 });
  const oneMenuAtATime = createKeyedQueue({ maxLength: Infinity, maxWaitMs: Infinity });
  const latestOf = createBatcher(
    (businessIds) => models.revisions.find({ _id: { $in: businessIds } }).lean(),
    ({ _id }) => _id,
  );
  const read: Catalogues['read'] = async (businessId) =>
    readAt(businessId, (await latestOf(businessId))?.revision);

  const events: Catalogues['events'] = new EventEmitter();
  changes.follow<{ businessId: string }>({
    collection: CATALOGUES_COLLECTION,
    needsOnlyBusinessId: true,
    onWrite: ({ businessId }) => events.emit('changed', businessId),
  });
  changes.follow<StockRecord>({
    collection: STOCK_COLLECTION,
    needsOnlyBusinessId: true,
    onWrite: ({ businessId, _id }) => events.emit('stock', businessId, _id),
  });

  async function exchangePictures(
    businessId: string,
    from: Catalogue,
    to: Catalogue,
  ): Promise<void> {
    const [before, after] = [picturesIn(from), picturesIn(to)];
    for (const url of after)
      if (!before.has(url)) await media.attach(businessId, { url, kind: 'image' });
    for (const url of before) if (!after.has(url)) await media.detach(businessId, url);
  }

  /** Gives nothing if another server wrote first. An import is too slow to plan in a transaction. */
  async function attempt(
    businessId: string,
    edit: CatalogueEdit,
    cause?: Change,
  ): Promise<Catalogue | undefined> {
    const latest = await models.revisions.findById(businessId).lean();
    const before = await readAt(businessId, latest?.revision);
    const edited = await edit(before);
    const after = { ...edited, revision: before.revision + 1 };
    const write = edited !== before && (await prepareWrite(models, businessId, before, after));
    if (!write) return before;

    const made = await listChanges(before, after, (ids) => shops.listWithPast(businessId, ids));
    if (!write.isOnlyStock) await exchangePictures(businessId, before, after);
    return database.transact(async () => {
      if (!(await write.run())) return undefined;
      // TypeScript cannot see that each code comes with its own parameters.
      for (const { code, params } of cause ? [cause, ...made] : made) note(code, params as never);
      return after;
    });
  }

  const revise: Catalogues['revise'] = (businessId, edit, cause) =>
    inTurn(businessId, async () => {
      for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts += 1) {
        const saved = await attempt(businessId, edit, cause);
        if (saved) return saved;
      }
      throw new Refusal('unavailable');
    });

  return {
    events,
    read,
    revisionsOf: latestOf,
    async menuFor(businessId, shopId) {
      const catalogue = await read(businessId);
      // After an edit, hundreds of shops' menus are drawn. They take one place in the line for
      // turns, or every other slice of work, such as the next edit's, would wait for them all.
      return oneMenuAtATime(businessId, () => inOwnTurn(() => menuOf(catalogue, shopId)));
    },
    revise,
    forgetShop: (businessId, shopId) => revise(businessId, (old) => forgetShop(old, shopId)),
    urlsInUse: async (businessId) => [...picturesIn(await read(businessId))],

    async eraseAll(businessId) {
      await models.revisions.deleteOne({ _id: businessId });
      await models.catalogues.deleteOne({ _id: businessId });
      await models.stock.deleteMany({ businessId });
    },
  };
}
