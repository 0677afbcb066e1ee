import { worksIn, type Member } from '#shared/business/permissions.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { MAX_SHOPS } from '#shared/screens/limits.ts';
import type { NewShop, Shop, ShopChanges } from '#shared/screens/shop.ts';
import { businessChangesIn, type BusinessChanges } from '../platform/business-changes.ts';
import { byBusiness } from '../platform/by-business.ts';
import type { Changes } from '../platform/change-stream.ts';
import type { Database } from '../platform/database.ts';
import { newId } from '../platform/random.ts';
import { shopModel, SHOPS_COLLECTION, type ShopRecord } from './model.ts';

export interface Shops {
  events: BusinessChanges;
  /** Oldest first. The first is made with the business, and is never removed. */
  list: (businessId: string) => Promise<Shop[]>;
  listEach: (businessIds: string[]) => Promise<Map<string, Shop[]>>;
  /** Refuses an id that is not one of this business's shops. With none, gives the first. */
  require: (businessId: string, shopId?: string) => Promise<Shop>;
  /** The same, and refuses a shop that this member does not work in. With none, gives theirs. */
  requireFor: (member: Member, shopId?: string) => Promise<Shop>;
  create: (businessId: string, shop: NewShop & { timeZone: string }) => Promise<Shop>;
  change: (businessId: string, shopId: string, changes: ShopChanges) => Promise<Shop>;
  remove: (businessId: string, shopId: string) => Promise<void>;
  /** Moves the shops that are in one zone to another. */
  moveZone: (businessId: string, from: string, to: string) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

function describe({ _id, name, timeZone, openingHours }: ShopRecord): Shop {
  return { id: _id, name, timeZone, openingHours };
}

export function createShops({
  database,
  changes,
}: {
  database: Database;
  changes: Changes;
}): Shops {
  const model = shopModel(database.connection);
  const of = (businessId: string): object => ({ businessId, isRemoved: false });

  async function require(businessId: string, shopId?: string): Promise<Shop> {
    const filter = shopId === undefined ? of(businessId) : { ...of(businessId), _id: shopId };
    const record = await model.findOne(filter).sort('createdAt').lean();
    if (!record) throw new Refusal('shop-not-found');
    return describe(record);
  }

  async function listEach(businessIds: string[]): Promise<Map<string, Shop[]>> {
    const filter = { businessId: { $in: businessIds }, isRemoved: false };
    return byBusiness(await model.find(filter).sort('createdAt').lean(), describe);
  }

  return {
    events: businessChangesIn(changes, SHOPS_COLLECTION),
    require,
    listEach,
    list: async (businessId) => (await listEach([businessId])).get(businessId) ?? [],

    async requireFor(member, shopId = member.shopId) {
      const shop = await require(member.businessId, shopId);
      if (!worksIn(member, shop.id)) throw new Refusal('forbidden', 'You work in another shop.');
      return shop;
    },

    async create(businessId, shop) {
      if ((await model.countDocuments(of(businessId))) >= MAX_SHOPS) {
        throw new Refusal('limit-reached', `A business can have at most ${MAX_SHOPS} shops.`);
      }
      return describe(await model.create({ ...shop, _id: newId(), businessId }));
    },

    async change(businessId, shopId, shopChanges) {
      await model.updateOne({ ...of(businessId), _id: shopId }, { $set: shopChanges });
      return require(businessId, shopId);
    },

    async remove(businessId, shopId) {
      const [shop, first] = await Promise.all([require(businessId, shopId), require(businessId)]);
      if (shop.id === first.id) {
        throw new Refusal('in-use', 'Your first shop cannot be removed, but you can rename it.');
      }
      await model.updateOne({ _id: shopId, businessId }, { isRemoved: true });
    },

    async moveZone(businessId, from, to) {
      await model.updateMany({ businessId, timeZone: from }, { timeZone: to });
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
