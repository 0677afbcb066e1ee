import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { BSON } from 'mongodb';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { countOverrides, EMPTY_CATALOGUE, shopsMarking } from '#shared/catalogue/catalogue.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import { ownPricesOf, withOverrides } from '#shared/catalogue/edit-catalogue.ts';
import { indexInSteps, mapInSteps, type Steps } from '#shared/core/steps.ts';
import type { CatalogueModels, CatalogueRecord, StockRecord, StoredProduct } from './model.ts';

const CACHE_BYTES = 128 * 1024 * 1024;
const countTexts = ({ products }: Catalogue): number =>
  products.reduce((sum, { translations = {} }) => sum + 1 + Object.keys(translations).length, 1);
const roughBytesOf = (catalogue: Catalogue): number =>
  1000 * countTexts(catalogue) + 100 * countOverrides(catalogue);

type RawRecord = Omit<CatalogueRecord, 'products'> & { products: Uint8Array[] };

/** The products with these shops' marks in place of the ones that they had. */
function* withStock(products: CatalogueProduct[], stock: StockRecord[]): Steps<CatalogueProduct[]> {
  const shopIds = new Set(stock.map(({ _id }) => _id));
  const stockByProduct = yield* indexInSteps(stock, ({ exceptions }) => exceptions);
  return yield* mapInSteps(products, (product) => {
    const had = shopsMarking(product).filter((shopId) => shopIds.has(shopId));
    const has = (stockByProduct.get(product.id) ?? []).map(({ _id }) => _id);
    if (had.join() === has.sort().join()) return product;
    const byShop = new Map(ownPricesOf(product).map((own) => [own.shopId, own]));
    for (const shopId of [...shopsMarking(product).filter((id) => !shopIds.has(id)), ...has]) {
      byShop.set(shopId, { ...byShop.get(shopId), shopId, soldOut: !product.soldOut });
    }
    return withOverrides(product, [...byShop.values()]);
  });
}

/** A product that has not changed stays the same object, so that nothing compares it again. */
function* decode(record: RawRecord, stock: StockRecord[], known: Catalogue): Steps<Catalogue> {
  const { currency, groupIds, groupNames, groupTranslations = {} } = record;
  const nameOf = (groupId: string): string => groupNames[groupId] ?? '';
  const decoded = yield* mapInSteps(record.products, (bytes) => {
    const product = BSON.deserialize(bytes) as StoredProduct;
    return { ...product, group: nameOf(product.groupId) };
  });
  const former = new Map(known.products.map((product) => [product.id, product]));
  const products = yield* mapInSteps(yield* withStock(decoded, stock), (product) => {
    const old = former.get(product.id);
    return old && isDeepStrictEqual(old, product) ? old : product;
  });
  const { revision, groupHours = {}, optionSets = [], offers = [] } = record;
  // What a business does not use is absent, so that its screens are sent nothing of it.
  const used = Object.entries({ groupTranslations, groupHours, optionSets, offers }).filter(
    ([, value]) => Object.keys(value).length > 0,
  );
  const groups = groupIds.map(nameOf);
  return { revision, currency, groups, groupNames, ...Object.fromEntries(used), products };
}

/** Gives a business's catalogue, with its shops' stock, at this revision or a later one. */
type ReadCatalogue = (businessId: string, revision?: number) => Promise<Catalogue>;

/** Keeps copies in memory, and fetches only the records that were written since. */
export function createCatalogueReader(models: CatalogueModels): ReadCatalogue {
  const copies = new LRUCache<string, Catalogue>({
    maxSize: CACHE_BYTES,
    sizeCalculation: roughBytesOf,
  });
  const inTurn = createKeyedQueue({ maxLength: Infinity, maxWaitMs: 10_000 });

  async function catchUp(businessId: string, known: Catalogue): Promise<Catalogue> {
    // One moment for all three reads, or "sold out everywhere" could be seen half done.
    const session = await models.revisions.startSession({ snapshot: true });
    try {
      const latest = await models.revisions.findById(businessId, null, { session }).lean();
      if (!latest) return EMPTY_CATALOGUE;
      // The driver would decode megabytes of products in one go, so they are fetched as bytes.
      const asBytes = { session, fieldsAsRaw: { products: true } };
      const record =
        latest.catalogueRevision > known.revision &&
        (await models.catalogues.findById(businessId, null, asBytes).lean<RawRecord>());
      const since = { businessId, revision: { $gt: record ? 0 : known.revision } };
      const stock = await models.stock.find(since, null, { session }).lean();

      const catalogue = record
        ? await inSlices(decode(record, stock, known))
        : { ...known, products: await inSlices(withStock(known.products, stock)) };
      return { ...catalogue, revision: latest.revision };
    } finally {
      void session.endSession();
    }
  }

  return async (businessId, revision) => {
    if (!revision) {
      copies.delete(businessId);
      return EMPTY_CATALOGUE;
    }
    return inTurn(businessId, async () => {
      const known = copies.get(businessId) ?? EMPTY_CATALOGUE;
      if (known.revision >= revision) return known;
      const catalogue = await catchUp(businessId, known);
      copies.set(businessId, catalogue);
      return catalogue;
    });
  };
}
