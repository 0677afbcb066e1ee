import { isDeepStrictEqual } from 'node:util';
import { BSON } from 'mongodb';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { countOverrides, idsOf, shopsMarking, touchedIn } from '#shared/catalogue/catalogue.ts';
import type { Catalogue, CatalogueProduct, Stocked } from '#shared/catalogue/catalogue.ts';
import { ownTermsOf } from '#shared/catalogue/edit-catalogue.ts';
import { idsByKey, nameKey } from '#shared/catalogue/groups.ts';
import { MAX_OVERRIDES } from '#shared/catalogue/limits.ts';
import type { CatalogueOptionSet } from '#shared/catalogue/option-set.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { indexInSteps, type Steps } from '#shared/core/steps.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import type { CatalogueModels, StoredProduct } from './model.ts';

// Half of what MongoDB allows. Only dozens of shops with their own prices come near it.
export const MAX_CATALOGUE_BYTES = 8 * MEGABYTE;
const BATCH_BYTES = MEGABYTE;
const MOST_IN_PLACE = 20;
const FULL = msg('The catalogue is full. Remove some products or prices.');

function toStored(product: CatalogueProduct): StoredProduct {
  const { group: _name, ...fields } = product;
  return { ...fields, overrides: ownTermsOf(product) };
}

const unmarked = (set: CatalogueOptionSet): CatalogueOptionSet => ({
  ...set,
  choices: set.choices.map((choice) => ({ ...choice, overrides: [] })),
});

const setsTouchedIn = (one: Catalogue, other: Catalogue): CatalogueOptionSet[] =>
  (one.optionSets ?? []).filter((set, at) => set !== other.optionSets?.[at]);

const stockTouchedIn = (one: Catalogue, other: Catalogue): Stocked[] => [
  ...touchedIn(one, other),
  ...setsTouchedIn(one, other).flatMap(({ choices }) => choices),
];

function* differsBesidesStock(before: Catalogue, after: Catalogue): Steps<boolean> {
  const headingOf = (it: Catalogue, other: Catalogue): unknown => [
    it.currency,
    it.groups,
    it.groupNames,
    it.groupTranslations,
    it.groupHours,
    setsTouchedIn(it, other).map(unmarked),
    it.offers,
  ];
  // The first write counts even so: it is how an owner accepts the default currency.
  if (before.revision === 0) return true;
  if (!isDeepStrictEqual(headingOf(before, after), headingOf(after, before))) return true;
  const [olds, news] = [touchedIn(before, after), touchedIn(after, before)];
  for (const [at, old] of olds.entries()) {
    if (!news[at] || !isDeepStrictEqual(toStored(old), toStored(news[at]))) return true;
    yield;
  }
  return news.length > olds.length;
}

/** By shop, the products and choices that have its mark in `one` and not in `other`. */
function marksOnlyIn(one: Catalogue, other: Catalogue): Steps<Map<string, Stocked[]>> {
  const others = new Map(stockTouchedIn(other, one).map((product) => [product.id, product]));
  return indexInSteps(stockTouchedIn(one, other), (product) => {
    const shared = new Set(shopsMarking(others.get(product.id)));
    return shopsMarking(product).filter((shopId) => !shared.has(shopId));
  });
}

// An edit leaves most products the same objects.
const sizes = new WeakMap<CatalogueProduct, number>();

function bytesOf(product: CatalogueProduct): number {
  // Earlier versions stored no group id or codes, and a catalogue that fitted then must fit still.
  const bytes =
    sizes.get(product) ??
    BSON.calculateObjectSize({
      ...toStored(product),
      groupId: undefined,
      allergenCodes: undefined,
    });
  sizes.set(product, bytes);
  return bytes;
}

/** In batches that the driver can encode without a long pause. Most catalogues make one. */
function* batchesOf({
  products,
  optionSets = [],
  offers = [],
}: Catalogue): Steps<CatalogueProduct[][]> {
  const batches: CatalogueProduct[][] = [];
  let bytes = 0;
  for (const product of products) {
    bytes += bytesOf(product);
    (batches[Math.floor(bytes / BATCH_BYTES)] ??= []).push(product);
    yield;
  }
  for (const other of [...optionSets.map(unmarked), ...offers]) {
    bytes += BSON.calculateObjectSize(other);
    yield;
  }
  if (bytes > MAX_CATALOGUE_BYTES) throw new Refusal('limit-reached', FULL);
  return batches;
}

/** The fields to set, if a few products are all that has changed, as with a new price. */
function productsInPlace(
  before: Catalogue,
  after: Catalogue,
): Record<string, StoredProduct> | undefined {
  const restOf = ({ revision: _revision, products, ...rest }: Catalogue): unknown => [
    rest,
    products.length,
  ];
  if (before.revision === 0 || touchedIn(after, before).length > MOST_IN_PLACE) return undefined;
  if (!isDeepStrictEqual(restOf(before), restOf(after))) return undefined;
  return Object.fromEntries(
    after.products.flatMap((product, at) =>
      product === before.products[at] ? [] : [[`products.${at}`, toStored(product)]],
    ),
  );
}

interface Write {
  /** For a transaction. Gives false, with nothing written, if the revision has been taken meanwhile. */
  run: () => Promise<boolean>;
  /** A few products are all that it changes. */
  isInPlace: boolean;
}

/** Works out which records an edit changes, if any. */
export async function prepareWrite(
  { catalogues, stock, revisions }: CatalogueModels,
  businessId: string,
  before: Catalogue,
  after: Catalogue,
  removedShopId?: string,
): Promise<Write | undefined> {
  const gained = await inSlices(marksOnlyIn(after, before));
  const lost = await inSlices(marksOnlyIn(before, after));
  // A copy in memory cannot learn of a record that is gone, so a removal has it read anew.
  const isOnlyStock = !removedShopId && !(await inSlices(differsBesidesStock(before, after)));
  if (isOnlyStock && gained.size + lost.size === 0) return undefined;
  if (countOverrides(after) > MAX_OVERRIDES) throw new Refusal('limit-reached', FULL);

  const { revision, currency, groups, groupNames, groupTranslations = {} } = after;
  const { groupHours = {}, optionSets = [], offers = [] } = after;
  const business = { _id: businessId };
  const [products = [], ...batches] = isOnlyStock ? [] : await inSlices(batchesOf(after));
  const inPlace = productsInPlace(before, after);
  const stockWrites = [
    ...[...gained].map(([_id, list]) => ({ _id, $push: { exceptions: { $each: idsOf(list) } } })),
    ...[...lost].map(([_id, list]) => ({ _id, $pullAll: { exceptions: idsOf(list) } })),
  ].map(({ _id, ...change }) => {
    const update = { ...change, $set: { revision } };
    return { updateOne: { filter: { _id, businessId }, update, upsert: true } };
  });

  async function run(): Promise<boolean> {
    const former = await revisions
      .findOneAndUpdate(business, { $max: { revision } }, { upsert: true })
      .lean();
    if (former && former.revision >= revision) return false;
    if (stockWrites.length > 0) await stock.bulkWrite(stockWrites);
    if (isOnlyStock) return true;

    const ids = idsByKey(groupNames);
    const groupIds = groups.flatMap((name) => ids.get(nameKey(name)) ?? []);
    const start = {
      businessId,
      revision,
      currency,
      groupIds,
      groupNames,
      groupTranslations,
      groupHours,
      optionSets: optionSets.map(unmarked),
      offers,
      products: products.map(toStored),
    };
    if (inPlace) await catalogues.updateOne(business, { $set: { revision, ...inPlace } });
    else await catalogues.updateOne(business, start, { upsert: true });
    for (const batch of inPlace ? [] : batches) {
      const $each = batch.map(toStored);
      await catalogues.updateOne(business, { $push: { products: { $each } } });
    }
    if (removedShopId) await stock.deleteOne({ _id: removedShopId, businessId });
    await revisions.updateOne(business, { catalogueRevision: revision });
    return true;
  }
  return { run, isInPlace: inPlace !== undefined };
}
