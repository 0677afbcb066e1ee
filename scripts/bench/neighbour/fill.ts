import type { Db } from 'mongodb';
import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { digest, newId, newSecret } from '#server/platform/runtime/random.ts';
import type { FeedRecord } from '#server/signage/feeds/model.ts';
import { renumber } from '#shared/feed/apply-operation.ts';
import { maxItemsIn } from '#shared/feed/limits.ts';
import { MAX_STAFF } from '#shared/identity/staff.ts';
import { MAX_LAYOUTS } from '#shared/layouts/limits.ts';
import { MAX_FILES } from '#shared/media/library.ts';
import { MAX_FEEDS, MAX_SCREENS } from '#shared/screens/limits.ts';
import { openDatabase } from '../own-database.ts';
import { addOrders, fillCatalogue } from './fill-catalogue.ts';

/** The library has this much room left, for the uploads. */
const SPARE_FILES = 100;

export interface Filled {
  /** One in each shop. */
  kioskTokens: string[];
  /** One on each feed. */
  displayTokens: string[];
}

type Stored = Record<string, unknown> & { _id: string };

/** Copies the record that `filter` finds, until it finds `total`. Gives the ids of the copies. */
async function copy(
  db: Db,
  name: string,
  [filter, total]: [filter: Partial<Stored>, total: number],
  fieldsOf: (index: number) => object,
): Promise<string[]> {
  const records = db.collection<Stored>(name);
  const original = await records.findOne(filter);
  if (!original) throw new Error(`There is nothing to copy in ${name}.`);
  const length = total - (await records.countDocuments(filter));
  const copies = Array.from({ length }, (_, n) => ({ ...original, _id: newId(), ...fieldsOf(n) }));
  await records.insertMany(copies);
  return copies.map(({ _id }) => _id);
}

async function fillFeeds(db: Db, businessId: string, siteId: string): Promise<string[]> {
  const feeds = db.collection<FeedRecord>('feeds');
  const made = await feeds.find({ businessId, isMain: false }).toArray();
  for (const { _id, items } of made) {
    const length = maxItemsIn({ isMain: false }, 0) - items.length;
    const more = Array.from({ length }).flatMap(() =>
      items[0] ? { ...items[0], id: newId() } : [],
    );
    await feeds.updateOne({ _id }, { $set: { items: renumber([...items, ...more]) } });
  }
  const total = MAX_FEEDS - made.length;
  const named = (n: number): object => ({ name: `Site ${n}`, nameKey: `site ${n}` });
  await copy(db, 'feeds', [{ _id: siteId }, total], named);
  return feeds.distinct('_id', { businessId });
}

async function fillScreens(
  db: Db,
  businessId: string,
  shopIds: string[],
  feedIds: string[],
): Promise<Filled> {
  const tokens = Array.from({ length: MAX_SCREENS }, newSecret);
  await copy(db, 'screens', [{ businessId }, MAX_SCREENS], (n) => ({
    name: `Screen ${n}`,
    role: n < shopIds.length ? 'kiosk' : 'display',
    shopId: shopIds[n % shopIds.length],
    feedId: feedIds[n % feedIds.length],
    tokenHash: digest(String(tokens[n])),
  }));
  const kioskTokens = tokens.splice(0, shopIds.length);
  return { kioskTokens, displayTokens: tokens.slice(0, feedIds.length) };
}

async function fillStaff(db: Db, businessId: string): Promise<void> {
  const owner = await db.collection('memberships').findOne({ businessId });
  const userIds = await copy(db, 'users', [{ _id: String(owner?.userId) }, MAX_STAFF], (n) => ({
    email: `editor-${n}@example.com`,
  }));
  await copy(db, 'memberships', [{ businessId }, MAX_STAFF], (n) => ({
    userId: userIds[n],
    role: 'editor',
  }));
}

/** Takes the business of the feed `siteId` to its limits. */
export function fill(folder: string, siteId: string, shopIds: string[]): Promise<Filled> {
  return withLifetime(async (lifetime) => {
    const database = await openDatabase(folder, lifetime);
    const { db } = database;
    const site = await db.collection<FeedRecord>('feeds').findOne({ _id: siteId });
    const businessId = String(site?.businessId);

    await addOrders(database, businessId, shopIds, await fillCatalogue(db, businessId, shopIds));
    await fillStaff(db, businessId);
    await copy(db, 'layouts', [{ businessId }, MAX_LAYOUTS], (n) => ({ name: `Layout ${n}` }));
    await copy(db, 'media', [{ businessId }, MAX_FILES - SPARE_FILES], (n) => ({
      fileName: `photo-${n}.jpg`,
      fingerprint: newId(),
    }));
    return fillScreens(db, businessId, shopIds, await fillFeeds(db, businessId, siteId));
  });
}
