import { EventEmitter } from 'node:events';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { afterCommit, note, outsideTransaction } from '#server/platform/db/transaction.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { isPressing } from '#server/platform/runtime/right-of-way.ts';
import { inLaterTurn, inOwnTurn } from '#server/platform/runtime/time-slices.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { forgetShop } from '#shared/catalogue/edit-catalogue.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { menuIn } from '#shared/catalogue/shop-menu.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Change } from '#shared/identity/history-sentences.ts';
import { listChanges } from './history.ts';
import { catalogueModels, type RevisionRecord, type StockRecord } from './model.ts';
import { createCatalogueReader } from './reader.ts';
import { prepareWrite } from './writer.ts';

const MAX_RACES = 50;

/** May be called more than once. An edit that changes nothing writes nothing. */
type CatalogueEdit = (catalogue: Catalogue) => Catalogue | Promise<Catalogue>;

export interface Catalogues {
  /** Writes by any process: `changedInShop` for one shop's marks or settings, or else `changed`. */
  events: EventEmitter<{
    changed: [businessId: string];
    changedInShop: [businessId: string, shopId: string];
  }>;
  /** With every shop's stock. It costs one small query, unless something has changed. */
  read: (businessId: string) => Promise<Catalogue>;
  /** Unless the caller is `pressing`, it waits behind the business's other menus. */
  menuFor: (businessId: string, shopId: string) => Promise<Menu>;
  /** That query alone. Nothing until the first write. */
  revisionsOf: (businessId: string) => Promise<RevisionRecord | undefined>;
  /** Reads no catalogue, since every signed-in page asks. */
  hasProducts: (businessId: string) => Promise<boolean>;
  /** Reads no product. A business with no catalogue has none. */
  currenciesOf: (businessIds: string[]) => Promise<Map<string, Catalogue['currency']>>;
  /** The only way in which a catalogue changes. `cause` heads its entry in the history. */
  revise: (businessId: string, edit: CatalogueEdit, cause?: Change) => Promise<Catalogue>;
  /** Drops a removed shop's own prices and sold-out marks. */
  forgetShop: (businessId: string, shopId: string) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

export type Dependencies = ServiceContext & { shops: Shops; media: MediaLibrary };
/** What the routes and topics are given. */
export type Context = Dependencies & { catalogues: Catalogues };

const picturesIn = ({ products }: Catalogue): Set<string> =>
  new Set(products.map(({ image }) => image).filter((url) => url !== undefined));

export function createCatalogues({ database, changes, media, shops }: Dependencies): Catalogues {
  const models = catalogueModels(database.connection);
  const { readAt, remember } = createCatalogueReader(models);
  const oneMenuAtATime = createKeyedQueue();
  const latestOf = createBatcher(
    (businessIds) => models.revisions.find({ _id: { $in: businessIds } }).lean(),
    ({ _id }) => _id,
  );
  const read: Catalogues['read'] = async (businessId) =>
    readAt(businessId, (await latestOf(businessId))?.revision);

  const events: Catalogues['events'] = new EventEmitter();
  changes.follow<{ businessId: string }>({
    collection: models.catalogues.collection.name,
    needsOnlyBusinessId: true,
    onWrite: ({ businessId }) => events.emit('changed', businessId),
  });
  changes.follow<StockRecord>({
    collection: models.stock.collection.name,
    needsOnlyBusinessId: true,
    onWrite: ({ businessId, _id }) => events.emit('changedInShop', businessId, _id),
  });
  shops.events.on('changed', (businessId, shopId) =>
    events.emit('changedInShop', businessId, shopId),
  );

  async function revise(
    businessId: string,
    edit: CatalogueEdit,
    { cause, removedShopId }: { cause?: Change; removedShopId?: string },
  ): Promise<Catalogue> {
    let attempts = 0;

    /** Gives nothing if another server wrote first. */
    async function attempt(): Promise<Catalogue | undefined> {
      // A transaction begins at its first query, so a slow import is planned with nothing held. It
      // would lose every race against another server's marks, so after one it makes them wait.
      attempts += 1;
      if (attempts > 1)
        await models.revisions.updateOne({ _id: businessId }, { $inc: { holds: 1 } });
      const latest = await outsideTransaction(() => models.revisions.findById(businessId).lean());
      const before = await readAt(businessId, latest?.revision);
      const edited = await edit(before);
      if (edited === before) return before;
      const after = { ...edited, revision: before.revision + 1 };
      const write = await prepareWrite(models, businessId, before, after, removedShopId);
      if (!write) return before;
      const made = await listChanges(before, after, (ids) => shops.listWithPast(businessId, ids));
      if (!(await write.run())) return undefined;
      if (write.isInPlace) afterCommit(() => remember(businessId, before, after));

      const [had, has] = [picturesIn(before), picturesIn(after)];
      const gained = [...has].filter((url) => !had.has(url));
      const lost = [...had].filter((url) => !has.has(url));
      await media.attach(
        businessId,
        gained.map((url) => ({ url, kind: 'image' })),
      );
      await media.detach(businessId, lost);
      // TypeScript cannot see that each code comes with its own parameters.
      for (const { code, params } of cause ? [cause, ...made] : made) note(code, params as never);
      return after;
    }

    for (let races = 0; races < MAX_RACES; races += 1) {
      // The line in which atomic routes wait too, so that none waits with its transaction open.
      const saved = await database.transact(attempt, businessId);
      if (saved) return saved;
    }
    throw new Refusal('unavailable');
  }

  return {
    events,
    read,
    revisionsOf: latestOf,
    hasProducts: async (_id) =>
      Boolean(await models.catalogues.exists({ _id, 'products.0': { $exists: true } })),
    async currenciesOf(ids) {
      const records = await models.catalogues.find({ _id: { $in: ids } }, { currency: 1 }).lean();
      return new Map(records.map(({ _id, currency }) => [_id, currency]));
    },
    async menuFor(businessId, shopId) {
      const [catalogue, shop] = await Promise.all([read(businessId), shops.find(shopId)]);
      const draw = (): Menu => menuIn(catalogue, shop ?? { id: shopId }, Date.now());
      if (isPressing()) return inOwnTurn(draw);
      // After an edit, hundreds of shops' menus are drawn. They take one place in the line for
      // turns, or every other slice of work, such as the next edit's, would wait for them all.
      return oneMenuAtATime(businessId, () => inLaterTurn(draw, businessId));
    },
    revise: (businessId, edit, cause) => revise(businessId, edit, { cause }),
    async forgetShop(businessId, shopId) {
      // A first write would settle the currency, which the owner has yet to choose.
      if (!(await latestOf(businessId))) return;
      await revise(businessId, (old) => forgetShop(old, shopId), { removedShopId: shopId });
    },

    async eraseAll(businessId) {
      await models.revisions.deleteOne({ _id: businessId });
      await models.catalogues.deleteOne({ _id: businessId });
      await models.stock.deleteMany({ businessId });
    },
  };
}
