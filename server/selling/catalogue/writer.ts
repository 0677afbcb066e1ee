import { isDeepStrictEqual } from 'node:util';
import { BSON } from 'mongodb';
import type { AnyBulkWriteOperation } from 'mongoose';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { countOverrides } from '#shared/catalogue/catalogue.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import { ownPricesOf } from '#shared/catalogue/edit-catalogue.ts';
import { idsByKey, nameKey } from '#shared/catalogue/groups.ts';
import { MAX_OVERRIDES } from '#shared/catalogue/limits.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Steps } from '#shared/core/steps.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import type { CatalogueModels, StockRecord, StoredProduct } from './model.ts';

// Half of what MongoDB allows. Only dozens of shops with their own prices come near it.
const MAX_BYTES = 8 * MEGABYTE;
const BATCH_BYTES = MEGABYTE;
const FULL = 'The catalogue is full. Remove some products or prices.';

/** A product at one place in the list, before and after an edit. Either list may be shorter. */
type Pair = [CatalogueProduct | undefined, CatalogueProduct | undefined];

/** An edit leaves the rest as the same objects, so a sold-out mark gives one pair. */
function touchedBy(before: Catalogue, after: Catalogue): Pair[] {
  const pairs: Pair[] = [];
  for (let at = 0; at < Math.max(before.products.length, after.products.length); at += 1) {
    const [old, product] = [before.products[at], after.products[at]];
    if (old !== product) pairs.push([old, product]);
  }
  return pairs;
}

function toStored(product: CatalogueProduct): StoredProduct {
  const { group: _name, ...fields } = product;
  return { ...fields, overrides: ownPricesOf(product) };
}

function* differsBesidesStock(before: Catalogue, after: Catalogue): Steps<boolean> {
  const headingOf = ({ currency, groups, groupNames }: Catalogue): unknown => [
    currency,
    groups,
    groupNames,
  ];
  // The first write counts even so: it is how an owner accepts the default currency.
  if (before.revision === 0 || !isDeepStrictEqual(headingOf(before), headingOf(after))) return true;
  for (const [old, product] of touchedBy(before, after)) {
    if (!old || !product || !isDeepStrictEqual(toStored(old), toStored(product))) return true;
    yield;
  }
  return false;
}

/** By shop, the products that gain a mark (1) or lose one (-1). */
function* markChanges(
  before: Catalogue,
  after: Catalogue,
): Steps<Map<string, Map<string, number>>> {
  const byShop = new Map<string, Map<string, number>>();
  function count({ id, overrides }: CatalogueProduct, step: number): void {
    for (const { shopId } of overrides.filter((own) => 'soldOut' in own)) {
      const marks = byShop.get(shopId) ?? new Map<string, number>();
      // A mark that is there before and after cancels out.
      if (!marks.delete(id)) marks.set(id, step);
      if (marks.size > 0) byShop.set(shopId, marks);
      else byShop.delete(shopId);
    }
  }
  for (const [old, product] of touchedBy(before, after)) {
    if (old) count(old, -1);
    if (product) count(product, 1);
    yield;
  }
  return byShop;
}

/** In batches that the driver can encode without a long pause. Most catalogues make one. */
function* batchesOf({ products }: Catalogue): Steps<StoredProduct[][]> {
  const batches: StoredProduct[][] = [];
  let bytes = 0;
  for (const product of products) {
    const stored = toStored(product);
    bytes += BSON.calculateObjectSize(stored);
    (batches[Math.floor(bytes / BATCH_BYTES)] ??= []).push(stored);
    yield;
  }
  if (bytes > MAX_BYTES) throw new Refusal('limit-reached', FULL);
  return batches;
}

export interface Write {
  isOnlyStock: boolean;
  /** In a transaction. False, with nothing written, if the revision has been taken meanwhile. */
  run: () => Promise<boolean>;
}

/** Works out which records an edit changes. None, if it changes nothing. */
export async function prepareWrite(
  { catalogues, stock, revisions }: CatalogueModels,
  businessId: string,
  before: Catalogue,
  after: Catalogue,
): Promise<Write | undefined> {
  const marks = await inSlices(markChanges(before, after));
  const isOnlyStock = !(await inSlices(differsBesidesStock(before, after)));
  if (isOnlyStock && marks.size === 0) return undefined;
  if (countOverrides(after) > MAX_OVERRIDES) throw new Refusal('limit-reached', FULL);

  const { revision, currency, groups, groupNames } = after;
  const business = { _id: businessId };
  const [products = [], ...batches] = isOnlyStock ? [] : await inSlices(batchesOf(after));

  async function writeCatalogue(): Promise<void> {
    const ids = idsByKey(groupNames);
    const groupIds = groups.flatMap((name) => ids.get(nameKey(name)) ?? []);
    const start = { businessId, currency, groupIds, groupNames, products };
    await catalogues.updateOne(business, start, { upsert: true });
    for (const $each of batches) {
      await catalogues.updateOne(business, { $push: { products: { $each } } });
    }
    await revisions.updateOne(business, { catalogueRevision: revision });
  }

  const stockWrites = [...marks].flatMap(([_id, changes]): AnyBulkWriteOperation<StockRecord>[] => {
    const idsWith = (step: number): string[] =>
      [...changes.keys()].filter((id) => changes.get(id) === step);
    const [gained, lost] = [idsWith(1), idsWith(-1)];
    return [
      ...(gained.length > 0 ? [{ $push: { exceptions: { $each: gained } } }] : []),
      ...(lost.length > 0 ? [{ $pullAll: { exceptions: lost } }] : []),
    ].map((change) => ({
      updateOne: {
        filter: { _id, businessId },
        update: { ...change, $set: { revision } },
        upsert: true,
      },
    }));
  });

  return {
    isOnlyStock,
    async run() {
      const former = await revisions
        .findOneAndUpdate(business, { $max: { revision } }, { upsert: true })
        .lean();
      if (former && former.revision >= revision) return false;
      if (stockWrites.length > 0) await stock.bulkWrite(stockWrites);
      if (!isOnlyStock) await writeCatalogue();
      return true;
    },
  };
}
