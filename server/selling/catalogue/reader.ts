import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { BSON } from 'mongodb';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { pressing } from '#server/platform/runtime/right-of-way.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import {
  choicesIn,
  countOverrides,
  EMPTY_CATALOGUE,
  idsOf,
  shopsMarking,
  touchedIn,
} from '#shared/catalogue/catalogue.ts';
import type { Catalogue, Stocked } from '#shared/catalogue/catalogue.ts';
import { ownTermsOf, withOverrides } from '#shared/catalogue/edit-catalogue.ts';
import { indexInSteps, mapInSteps, type Steps } from '#shared/core/steps.ts';
import type { CatalogueModels, CatalogueRecord, StockRecord, StoredProduct } from './model.ts';

const CACHE_BYTES = 128 * 1024 * 1024;
const countTexts = ({ products }: Catalogue): number =>
  products.reduce((sum, { translations = {} }) => sum + 1 + Object.keys(translations).length, 1);
const roughBytesOf = (catalogue: Catalogue): number =>
  1000 * (countTexts(catalogue) + choicesIn(catalogue).length) + 100 * countOverrides(catalogue);

type RawRecord = Omit<CatalogueRecord, 'products'> & { products: Uint8Array[] };

interface Copy {
  catalogue: Catalogue;
  /** Each product's id, by a digest of its stored bytes. */
  productIds: Map<string, string>;
}

const NO_COPY: Copy = { catalogue: EMPTY_CATALOGUE, productIds: new Map() };

/** With these shops' marks in place of the ones that it had, or of all if they are `isWhole`. */
function* withStock(catalogue: Catalogue, stock: StockRecord[], isWhole = false): Steps<Catalogue> {
  const shopIds = new Set(stock.map(({ _id }) => _id));
  const isReplaced = (shopId: string): boolean => isWhole || shopIds.has(shopId);
  const stockById = yield* indexInSteps(stock, ({ exceptions }) => exceptions);
  function marked<Item extends Stocked>(item: Item): Item {
    const had = shopsMarking(item).filter(isReplaced);
    const has = (stockById.get(item.id) ?? []).map(({ _id }) => _id);
    if (had.join() === has.sort().join()) return item;
    const byShop = new Map(ownTermsOf(item).map((own) => [own.shopId, own]));
    for (const shopId of [...shopsMarking(item).filter((id) => !isReplaced(id)), ...has]) {
      byShop.set(shopId, { ...byShop.get(shopId), shopId, soldOut: !item.soldOut });
    }
    return withOverrides(item, [...byShop.values()]);
  }
  const products = yield* mapInSteps(catalogue.products, marked);
  const optionSets = yield* mapInSteps(catalogue.optionSets ?? [], (set) => {
    const choices = set.choices.map(marked);
    return choices.every((each, at) => each === set.choices[at]) ? set : { ...set, choices };
  });
  return { ...catalogue, products, ...(optionSets.length > 0 && { optionSets }) };
}

/** What has not changed stays the same object, so that nothing compares it again. */
function keptFrom<Item extends { id: string }>(
  olds: Item[] = [],
  news: Item[] = [],
): Steps<Item[]> {
  const former = new Map(olds.map((item) => [item.id, item]));
  return mapInSteps(news, (item) => {
    const old = former.get(item.id);
    return old && isDeepStrictEqual(old, item) ? old : item;
  });
}

function* decode(record: RawRecord, stock: StockRecord[], copy: Copy): Steps<Copy> {
  const known = copy.catalogue;
  const { currency, groupIds, groupNames, groupTranslations = {} } = record;
  const nameOf = (groupId: string): string => groupNames[groupId] ?? '';
  const olds = new Map(known.products.map((product) => [product.id, product]));
  const productIds: Copy['productIds'] = new Map();
  const products = yield* mapInSteps(record.products, (bytes) => {
    // Decoding takes many times as long, and most edits change one product.
    const digest = createHash('sha256').update(bytes).digest('base64');
    const old = olds.get(copy.productIds.get(digest) ?? '');
    const product = old ?? (BSON.deserialize(bytes) as StoredProduct);
    productIds.set(digest, product.id);
    if (old && old.group === nameOf(old.groupId)) return old;
    return { ...product, group: nameOf(product.groupId) };
  });
  const { revision, groupHours = {}, optionSets = [], offers = [] } = record;
  // What a business does not use is absent, so that its screens are sent nothing of it.
  const used = Object.entries({ groupTranslations, groupHours, optionSets, offers }).filter(
    ([, value]) => Object.keys(value).length > 0,
  );
  const groups = groupIds.map(nameOf);
  const stored = { revision, currency, groups, groupNames, ...Object.fromEntries(used), products };
  const fresh = yield* withStock(stored, stock, true);
  const catalogue = {
    ...fresh,
    products: yield* keptFrom(known.products, fresh.products),
    ...(fresh.optionSets && { optionSets: yield* keptFrom(known.optionSets, fresh.optionSets) }),
    ...(fresh.offers && { offers: yield* keptFrom(known.offers, fresh.offers) }),
  };
  return { catalogue, productIds };
}

interface CatalogueReader {
  /** Gives a business's catalogue, with its shops' stock, at this revision or a later one. */
  readAt: (businessId: string, revision?: number) => Promise<Catalogue>;
  /** After this process has stored a few changed products, so that it need not read megabytes back. */
  remember: (businessId: string, before: Catalogue, after: Catalogue) => void;
}

/** Keeps copies in memory, and fetches only the records that were written since. */
export function createCatalogueReader(models: CatalogueModels): CatalogueReader {
  const copies = new LRUCache<string, Copy>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ catalogue }) => roughBytesOf(catalogue),
  });
  const inTurn = createKeyedQueue({ maxWaitMs: 10_000 });

  async function catchUp(businessId: string, copy: Copy): Promise<Copy> {
    const known = copy.catalogue;
    // One moment for all three reads, or "sold out everywhere" could be seen half done.
    const session = await models.revisions.startSession({ snapshot: true });
    // The level is named too, or the connection's own would quietly win over the session's.
    const atOnce = { session, readConcern: { level: 'snapshot' } } as const;
    try {
      const latest = await models.revisions.findById(businessId, null, atOnce).lean();
      if (!latest) return NO_COPY;
      // The driver would decode megabytes of products in one go, so they are fetched as bytes.
      const asBytes = { ...atOnce, fieldsAsRaw: { products: true } };
      const record =
        latest.catalogueRevision > known.revision &&
        (await models.catalogues.findById(businessId, null, asBytes).lean<RawRecord>());
      const since = { businessId, revision: { $gt: record ? 0 : known.revision } };
      const stock = await models.stock.find(since, null, atOnce).lean();

      const { catalogue, productIds } = record
        ? await inSlices(decode(record, stock, copy))
        : { ...copy, catalogue: await inSlices(withStock(known, stock)) };
      return { catalogue: { ...catalogue, revision: latest.revision }, productIds };
    } finally {
      void session.endSession();
    }
  }

  return {
    async readAt(businessId, revision) {
      if (!revision) {
        copies.delete(businessId);
        return EMPTY_CATALOGUE;
      }
      return inTurn(businessId, async () => {
        const known = copies.get(businessId) ?? NO_COPY;
        if (known.catalogue.revision >= revision) return known.catalogue;
        const copy = await pressing(() => catchUp(businessId, known));
        copies.set(businessId, copy);
        return copy.catalogue;
      });
    },

    remember(businessId, before, after) {
      const copy = copies.get(businessId);
      if (copy?.catalogue !== before) return;
      // Their former bytes may be stored again, and must not then be taken for the present ones.
      const changed = new Set(idsOf(touchedIn(before, after)));
      const productIds = new Map([...copy.productIds].filter(([, id]) => !changed.has(id)));
      copies.set(businessId, { catalogue: after, productIds });
    },
  };
}
