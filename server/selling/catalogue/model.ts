import { BSON, type ClientSession, type Collection, type Db } from 'mongodb';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { mapInSteps, type Steps } from '#shared/core/steps.ts';
import { MEGABYTE } from '#shared/media/rules.ts';

export const CATALOGUES_COLLECTION = 'catalogues';

// Half of what MongoDB allows. Only dozens of shops with their own prices come near it.
const MAX_BYTES = 8 * MEGABYTE;
const BATCH_BYTES = MEGABYTE;

/** One document, as a feed is, so that an import is one atomic write and a menu is one read. */
export interface CatalogueRecord extends Catalogue {
  /** The business's id. */
  _id: string;
  businessId: string;
}

// The driver's own collection: the shared schemas define a product, and Mongoose would copy each.
export function catalogueCollection(db: Db): Collection<CatalogueRecord> {
  return db.collection(CATALOGUES_COLLECTION);
}

/** The driver would decode megabytes of products in one go, so they are fetched as bytes. */
export async function findCatalogues(db: Db, businessIds: string[]): Promise<CatalogueRecord[]> {
  const found = await db
    .collection<Omit<CatalogueRecord, 'products'> & { products: Uint8Array[] }>(
      CATALOGUES_COLLECTION,
    )
    .find({ _id: { $in: businessIds } }, { fieldsAsRaw: { products: true } })
    .toArray();
  const decode = (bytes: Uint8Array): CatalogueProduct =>
    BSON.deserialize(bytes) as CatalogueProduct;
  function* decodeAll(): Steps<CatalogueRecord[]> {
    const records = [];
    for (const record of found) {
      records.push({ ...record, products: yield* mapInSteps(record.products, decode) });
    }
    return records;
  }
  return inSlices(decodeAll());
}

/** In batches that the driver can encode without a long pause. Most catalogues make one. */
function* batchesOf(products: CatalogueProduct[]): Steps<CatalogueProduct[][]> {
  const batches: CatalogueProduct[][] = [];
  let bytes = 0;
  for (const product of products) {
    bytes += BSON.calculateObjectSize(product);
    (batches[Math.floor(bytes / BATCH_BYTES)] ??= []).push(product);
    yield;
  }
  if (bytes > MAX_BYTES) {
    throw new Refusal('limit-reached', 'The catalogue is full. Remove some products or prices.');
  }
  return batches;
}

/** Refuses one that is too large. The write fails with a duplicate key if the revision has moved. */
export async function prepareWrite(
  db: Db,
  businessId: string,
  catalogue: Catalogue,
): Promise<() => Promise<unknown>> {
  const stored = catalogueCollection(db);
  const [products = [], ...rest] = await inSlices(batchesOf(catalogue.products));

  async function write(session?: ClientSession): Promise<void> {
    // If the revision has moved this tries to insert, and the id is taken.
    const unchanged = { _id: businessId, revision: catalogue.revision - 1 };
    const start = { ...catalogue, businessId, products };
    await stored.replaceOne(unchanged, start, { upsert: true, session });
    for (const batch of rest) {
      await stored.updateOne(
        { _id: businessId },
        { $push: { products: { $each: batch } } },
        { session },
      );
    }
  }
  return () =>
    rest.length === 0
      ? write()
      : db.client.withSession((session) => session.withTransaction(write));
}

export function toCatalogue({ revision, currency, groups, products }: Catalogue): Catalogue {
  return { revision, currency, groups, products };
}
