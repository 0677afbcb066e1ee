import type { Db } from 'mongodb';
import { comparableName } from '#shared/core/name.ts';

interface OldItem {
  id: string;
  stock?: { exceptIn: string[] };
  content: { type: string; groups?: string[]; groupIds?: string[]; pages?: number };
}

interface OldFeed {
  _id: string;
  businessId: string;
  name: string;
  nameKey?: string;
  revision: number;
  revisedAt: Date;
  items: OldItem[];
  anchor?: unknown;
  shopAnchors?: { shopId: string; anchor: unknown }[];
  firstShopId?: string;
}

/** Moves stock, pages and anchors out of what the owner wrote. One write does a whole feed. */
export async function separateDerivedData(db: Db): Promise<void> {
  const feeds = db.collection<OldFeed>('feeds');
  for await (const feed of feeds.find({ loops: { $exists: false } })) {
    const items = feed.items.map(
      ({ stock: _stock, content: { pages: _pages, ...content }, ...item }) => ({
        ...item,
        content,
      }),
    );
    await feeds.updateOne(
      { _id: feed._id },
      {
        $set: { items, loops: loopsOf(feed), fromCatalogue: factsOf(feed) },
        $unset: { anchor: true, shopAnchors: true, firstShopId: true },
      },
    );
  }
  if (await feeds.indexExists('firstShopId_1').catch(() => false))
    await feeds.dropIndex('firstShopId_1');
}

function loopsOf({ revision, revisedAt, items, shopAnchors = [], ...feed }: OldFeed): object {
  const start = revisedAt.getTime();
  const anchor = feed.anchor ?? { spans: [{ startedAt: start, endsAt: start }] };
  // Every shop with stock of its own has an entry, even while it follows the others.
  const exceptions = items.flatMap(({ stock }) => stock?.exceptIn ?? []);
  const parted = [...exceptions.map((shopId) => ({ shopId, anchor })), ...shopAnchors];
  const shops = parted.map((own) => [own.shopId, { anchor: own.anchor, revision }] as const);
  return { anchor, shops: Object.fromEntries(shops) };
}

function factsOf({ firstShopId, items }: OldFeed): object | null {
  if (!firstShopId) return null;
  return {
    // No catalogue has this revision, so the first start checks it all.
    madeFrom: { feed: -1, catalogue: -1, stock: -1 },
    firstShopId,
    links: items.flatMap(({ id, stock }) => (stock ? { itemId: id, stock } : [])),
    boards: items.flatMap(({ id, content: { type, groups, groupIds, pages = 1 } }) =>
      type === 'menu' ? { itemId: id, groups, groupIds, pages } : [],
    ),
  };
}

/** Gives each feed the key that keeps names unique. Feeds that already share a name keep it. */
export async function addFeedNameKeys(db: Db): Promise<void> {
  const feeds = db.collection<OldFeed>('feeds');
  const lacking = feeds.find(
    { nameKey: { $exists: false } },
    { projection: { businessId: true, name: true } },
  );
  for await (const { _id, businessId, name } of lacking) {
    const key = comparableName(name);
    const isTaken = await feeds.countDocuments({ businessId, nameKey: key });
    await feeds.updateOne({ _id }, { $set: { nameKey: isTaken ? `${key} ${_id}` : key } });
  }
}
