import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MongoClient, type Db } from 'mongodb';
import { readSavedUri } from '#server/platform/db/embedded/credentials.ts';
import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { digest, newId, newSecret } from '#server/platform/runtime/random.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { businessKey } from '#shared/identity/name.ts';
import type { Media } from '#shared/media/media.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { ScreenLook } from '#shared/screens/look.ts';
import { importList, type Owner } from '../owner.ts';
import { startShop } from '../start-shop.ts';
import { createCrowd } from './crowd.ts';
import { payloadOf } from './held-feed.ts';

// Together, a feed of about 5 kB.
const ITEMS = 8;
const PRODUCTS = 12;
const BODY =
  'Sourdough, rye and seeded loaves come out of the oven at eight, and again at noon. ' +
  'Order by four and collect the next morning.';

export interface Business {
  name: string;
  screenTokens: string[];
  /** The version that its screens hold. */
  look: string;
}

export interface Seeded {
  /** The first is the one that is edited. */
  businesses: [Business, ...Business[]];
  cookie: string;
  itemPath: string;
}

type Stored = Record<string, unknown> & { _id: string };

/** Fills a new feed, and returns the address of its first item. */
export async function addAnnouncements(owner: Owner, count: number): Promise<string> {
  const form = new FormData();
  form.set('file', new Blob([await readFile('e2e/fixtures/plain.jpg')]));
  const { url } = await owner.call<Media>('POST', '/api/media', form);
  let [feed] = await owner.call<Feed[]>('GET', '/api/feeds');
  for (let made = 0; made < count; made += 1) {
    const content = { type: 'announcement', title: 'Bread', body: BODY, backgroundImage: url };
    feed = await owner.call<Feed>('POST', `/api/feeds/${feed?.id}/items`, { content });
  }
  return `/api/feeds/${feed?.id}/items/${feed?.items[0]?.id}`;
}

async function addMenuBoard(owner: Owner): Promise<void> {
  const rows = Array.from({ length: PRODUCTS }, (_, number) => `Loaf ${number},Bread,4.50`);
  await importList(owner, ['Name,Group,Price', ...rows].join('\n'));
  const [feed] = await owner.call<Feed[]>('GET', '/api/feeds');
  const content = { type: 'menu', title: 'Today' };
  await owner.call('POST', `/api/feeds/${feed?.id}/items`, { content });
}

/** Has one screen of each business connect, as they all have before they reconnect. */
async function learnLooks(url: string, businesses: Business[]): Promise<void> {
  const crowd = createCrowd({ url, speaks: 'socket.io' });
  const learning = businesses.map(
    (business) =>
      new Promise<void>((resolve, reject) => {
        function hear(heading: string, packet: Buffer): void {
          if (!heading.startsWith('42["look-changed"')) return;
          business.look = payloadOf<ScreenLook>(packet).version;
          resolve();
        }
        const auth = { screenToken: business.screenTokens[0], look: '' };
        crowd.connect([{ business: business.name, auth, start: () => hear }]).catch(reject);
      }),
  );
  await Promise.all(learning).finally(crowd.close);
}

/** Copies the one business that there is, with its screen. Signing up a thousand takes minutes. */
async function multiply(db: Db, businesses: Business[]): Promise<void> {
  const records = db.collection<Stored>('businesses');
  const feeds = db.collection<Stored>('feeds');
  const shops = db.collection<Stored>('shops');
  const screens = db.collection<Stored>('screens');
  const catalogues = db.collection<Stored>('catalogues');
  const revisions = db.collection<Stored>('catalogue_revisions');
  const [record, feed, shop, screen, catalogue, revision] = await Promise.all([
    records.findOne(),
    feeds.findOne(),
    shops.findOne(),
    screens.findOne(),
    catalogues.findOne(),
    revisions.findOne(),
  ]);
  if (!record || !feed || !shop || !screen || !catalogue || !revision)
    throw new Error('There is nothing to copy.');
  await screens.deleteMany();

  for (const { name, screenTokens } of businesses) {
    const isCopy = name !== feed.businessName;
    const place = isCopy
      ? { businessId: newId(), feedId: newId(), shopId: newId() }
      : { businessId: feed.businessId, feedId: feed._id, shopId: shop._id };
    if (isCopy) {
      const { businessId, feedId, shopId } = place;
      const names = { businessName: name, businessKey: businessKey(name) };
      await records.insertOne({
        ...record,
        _id: String(businessId),
        businessName: name,
        key: names.businessKey,
      });
      await feeds.insertOne({ ...feed, ...names, _id: feedId, businessId });
      await shops.insertOne({ ...shop, _id: shopId, businessId });
      await catalogues.insertOne({ ...catalogue, _id: String(businessId), businessId });
      await revisions.insertOne({ ...revision, _id: String(businessId) });
    }
    await screens.insertMany(
      screenTokens.map((token) => ({
        ...screen,
        ...place,
        _id: newId(),
        tokenHash: digest(token),
        // Plays from before a screen was paired would not count.
        createdAt: new Date(Date.now() - DAY_MS),
      })),
    );
  }
}

export function seed(folder: string, count: number, screens: number): Promise<Seeded> {
  const named = (name: string): Business => ({
    name,
    screenTokens: Array.from({ length: screens }, newSecret),
    look: '',
  });

  return withLifetime(async (lifetime) => {
    const shop = await startShop(folder, lifetime);
    const itemPath = await addAnnouncements(shop, ITEMS);
    await addMenuBoard(shop);
    await shop.call('POST', '/api/screens', { name: 'Window' });

    const copies = Array.from({ length: count - 1 }, (_, index) => named(`Bakery ${index}`));
    const businesses: Seeded['businesses'] = [named(shop.businessName), ...copies];
    const client = new MongoClient(String(await readSavedUri(join(folder, 'data'))));
    lifetime.onEnd(() => client.close());
    await multiply(client.db(), businesses);
    await learnLooks(shop.url, businesses);
    return { businesses, cookie: shop.cookie, itemPath };
  });
}
