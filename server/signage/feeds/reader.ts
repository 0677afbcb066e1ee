import type { Model } from 'mongoose';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import { businessKey, plainKeyOf } from '#shared/identity/name.ts';
import { allFeeds, type FeedRecord, type LoadedFeed } from './model.ts';
import { firstShopOf, itemsOf, publicView, screenView } from './views.ts';

interface PublicSide {
  businessId: string;
  /** The shop that anonymous displays stand for, if anything that they play depends on one. */
  shopId?: string;
  items: FeedItem[];
}

/** Feeds for displays, which ask in their thousands when a server comes back. */
export interface FeedReader {
  /** A business's main feed as anyone may see it, by any spelling of the business's name. */
  findPublic: (businessName: string) => Promise<Feed>;
  findPublicByKey: (businessKey: string) => Promise<Feed>;
  /** The key of the business with a public feed that this one, accents aside, stands for. */
  findPublicKey: (typedKey: string) => Promise<string>;
  findForScreens: (businessId: string, feedId: string, shopId: string) => Promise<Feed>;
  /** Empty if there is no such business. */
  businessIdOf: (businessKey: string) => Promise<string>;
  /** These two never refuse: a feed that is gone, or is not public, has no items. */
  publicSideOf: (businessKey: string) => Promise<PublicSide>;
  itemsForScreens: (feedIds: string[]) => Promise<Map<string, FeedItem[]>>;
  /** The item that a screen says it shows: the feed's own, or one that it includes. */
  findItem: (businessId: string, feedId: string, itemId: string) => Promise<FeedItem | undefined>;
}

function requirePublic(record?: FeedRecord): FeedRecord {
  if (!record) throw new Refusal('business-not-found');
  if (!record.isPublic) throw new Refusal('feed-not-public');
  return record;
}

export function createFeedReader(
  model: Model<FeedRecord>,
  load: (record: FeedRecord) => Promise<LoadedFeed>,
  bringUpToDate: (record: FeedRecord) => Promise<LoadedFeed>,
): FeedReader {
  const mainFeedOf = createBatcher(
    (keys) => model.find({ businessKey: { $in: keys }, isMain: true }).lean<FeedRecord[]>(),
    (record) => record.businessKey,
  );
  const ownerOf = createBatcher(
    (keys) =>
      model.find({ businessKey: { $in: keys }, isMain: true }, 'businessKey businessId').lean(),
    (record) => record.businessKey,
  );
  const feedWithId = createBatcher(
    (ids) => allFeeds(model, { _id: { $in: ids } }),
    (record) => record._id,
  );

  // The hundreds of shops that share one read of a feed share its check too.
  const checks = new WeakMap<FeedRecord, Promise<LoadedFeed>>();
  function upToDate(record: FeedRecord): Promise<LoadedFeed> {
    const check = checks.get(record) ?? bringUpToDate(record);
    checks.set(record, check);
    return check;
  }

  /** A remote control has no accents. An exact key wins, and two look-alikes find neither. */
  async function mainFeedLike(typedKey: string): Promise<FeedRecord | undefined> {
    const exact = await mainFeedOf(typedKey);
    if (exact) return exact;
    const alike = await model
      .find({ plainKey: plainKeyOf(typedKey) })
      .limit(2)
      .lean<FeedRecord[]>();
    return alike.length === 1 ? alike[0] : undefined;
  }

  const currentView = async (record?: FeedRecord): Promise<Feed> =>
    publicView(await upToDate(requirePublic(record)));

  return {
    findPublicByKey: async (key) => currentView(await mainFeedOf(key)),
    findPublicKey: async (typedKey) => requirePublic(await mainFeedLike(typedKey)).businessKey,

    async findPublic(businessName) {
      if (!businessName.trim()) throw new Refusal('business-name-required');
      return currentView(await mainFeedLike(businessKey(businessName)));
    },

    businessIdOf: async (key) => (await ownerOf(key))?.businessId ?? '',

    async publicSideOf(key) {
      const record = await mainFeedOf(key);
      if (!record) return { businessId: '', items: [] };
      const feed = await load(record);
      const items = feed.isPublic ? publicView(feed).items : [];
      return { businessId: feed.businessId, shopId: firstShopOf(feed), items };
    },

    async itemsForScreens(feedIds) {
      const reading = feedIds.map(async (feedId): Promise<[string, FeedItem[]]> => {
        const record = await feedWithId(feedId);
        return [feedId, record ? screenView(await load(record)).items : []];
      });
      return new Map(await Promise.all(reading));
    },

    async findItem(businessId, feedId, itemId) {
      const record = await feedWithId(feedId);
      if (record?.businessId !== businessId) return undefined;
      const isIt = ({ id }: FeedItem): boolean => id === itemId;
      const { included } = await load(record);
      return itemsOf(record).find(isIt) ?? included.flatMap(({ items }) => items).find(isIt);
    },

    async findForScreens(businessId, feedId, shopId) {
      const record = await feedWithId(feedId);
      if (record?.businessId !== businessId) throw new Refusal('feed-not-found');
      return screenView(await upToDate(record), shopId);
    },
  };
}
