import { EventEmitter } from 'node:events';
import { createBatcher, type Lookup } from '#server/platform/db/batcher.ts';
import { byBusiness } from '#server/platform/db/by-business.ts';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { setKeepingFormer } from '#server/platform/db/keep-former.ts';
import { linkOrigin } from '#server/platform/runtime/addresses.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { msg } from '#shared/core/message.ts';
import { comparableName } from '#shared/core/name.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { requireShopWithin, type Member } from '#shared/identity/permissions.ts';
import { DEFAULT_PHONE_SETTINGS, type PhoneSettings } from '#shared/orders/phone-settings.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import type { ShopWithPast } from '#shared/reports/plays/placements.ts';
import { MAX_SHOPS } from '#shared/screens/limits.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { shopModel, SHOPS_COLLECTION, type ShopRecord } from './model.ts';

type ShopSettings = Partial<Omit<Shop, 'id' | 'orderingUrl'>>;

export interface Shops {
  events: EventEmitter<{ changed: [businessId: string, shopId: string] }>;
  /** Oldest first. The first is made with the business, and is never removed. */
  list: (businessId: string) => Promise<Shop[]>;
  listEach: (businessIds: string[], shopIds?: string[]) => Promise<Map<string, Shop[]>>;
  /** By its id alone, removed or not. Those that are asked for together share a query. */
  find: Lookup<Shop>;
  /** For visitors, who know only a shop's id. Never a removed one. These share a query too. */
  findWithBusiness: Lookup<ShopWithPast & { businessId: string }>;
  /** For reports: removed shops too, and the hours that each has had. Oldest first. */
  listWithPast: (businessId: string, shopIds?: string[]) => Promise<ShopWithPast[]>;
  /** The same for one shop of any business. Lookups that come together share a query. */
  findWithPast: Lookup<ShopWithPast>;
  /** Refuses an id that is not one of this business's shops. With none, gives the first. */
  require: (businessId: string, shopId?: string) => Promise<Shop>;
  requireWithPast: (businessId: string, shopId: string) => Promise<ShopWithPast>;
  /** The same, and refuses a shop that this member does not work in. With none, gives theirs. */
  requireFor: (member: Member, shopId?: string) => Promise<Shop>;
  /** Those in force, or those with which phone orders would come on. */
  lastPhoneSettings: (businessId: string, shopId: string) => Promise<PhoneSettings>;
  create: (
    businessId: string,
    shop: ShopSettings & Pick<Shop, 'name' | 'timeZone'>,
  ) => Promise<Shop>;
  change: (businessId: string, shopId: string, changes: ShopSettings) => Promise<Shop>;
  remove: (businessId: string, shopId: string) => Promise<void>;
  /** The business is changing zone, and takes along the shops that have none of their own. */
  moveZone: (businessId: string, from: string, to: string) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

export function createShops({ database, changes, addresses }: ServiceContext): Shops {
  const model = shopModel(database.connection);
  const of = (businessId: string): object => ({ businessId, isRemoved: false });

  function toShop(record: ShopRecord): Shop {
    const { _id: id, name, timeZone, hasOwnTimeZone, openingHours } = record;
    const { language = null, secondLanguage = null, tax = null } = record;
    // A removed shop can still be found by its id, but must take no orders.
    const phoneOrders = record.isRemoved ? null : (record.phoneOrders ?? null);
    const link = phoneOrders && { orderingUrl: linkOrigin(addresses) + orderingPath(id) };
    const optional = { language, secondLanguage, tax, phoneOrders, ...link };
    return { id, name, timeZone, hasOwnTimeZone, openingHours, ...optional };
  }

  function withPast(record: ShopRecord): ShopWithPast {
    const { isRemoved, formerHours = [] } = record;
    return { ...toShop(record), isRemoved, formerHours };
  }

  const events: Shops['events'] = new EventEmitter();
  changes.follow<ShopRecord>({
    collection: SHOPS_COLLECTION,
    needsOnlyBusinessId: true,
    onWrite: ({ businessId, _id }) => events.emit('changed', businessId, _id),
  });

  async function requireRecord(businessId: string, shopId?: string): Promise<ShopRecord> {
    const filter = shopId === undefined ? of(businessId) : { ...of(businessId), _id: shopId };
    const record = await model.findOne(filter).sort('createdAt').lean();
    if (!record) throw new Refusal('shop-not-found');
    return record;
  }

  const require: Shops['require'] = async (...ids) => toShop(await requireRecord(...ids));

  async function listEach(businessIds: string[], shopIds?: string[]): Promise<Map<string, Shop[]>> {
    const only = shopIds && { _id: { $in: shopIds } };
    const filter = { businessId: { $in: businessIds }, isRemoved: false, ...only };
    return byBusiness(await model.find(filter).sort('createdAt').lean(), toShop);
  }

  async function list(businessId: string): Promise<Shop[]> {
    return (await listEach([businessId])).get(businessId) ?? [];
  }

  /** Reports on the past go by the hours and the zone that a shop had then. */
  async function update(filter: object, values: object): Promise<void> {
    const change = setKeepingFormer(values, 'formerHours', ['timeZone', 'openingHours']);
    await model.updateMany(filter, change, { updatePipeline: true });
  }

  /** The list covers shops that have no key. The index decides between two writes at once. */
  async function writeName<Result>(
    businessId: string,
    name: string,
    write: (nameKey: string) => Promise<Result>,
  ): Promise<Result> {
    const nameKey = comparableName(name);
    const namesake = (await list(businessId)).find((shop) => comparableName(shop.name) === nameKey);
    const taken = msg('You already have a shop called “{name}”.', { name: namesake?.name ?? name });
    if (namesake) throw new Refusal('name-taken', taken);
    return write(nameKey).catch((error: unknown) => {
      throw isDuplicateKey(error) ? new Refusal('name-taken', taken) : error;
    });
  }

  return {
    events,
    require,
    requireWithPast: async (...ids) => withPast(await requireRecord(...ids)),
    find: createBatcher(
      async (ids) => (await model.find({ _id: { $in: ids } }, '-formerHours').lean()).map(toShop),
      ({ id }) => id,
    ),
    findWithBusiness: createBatcher(
      async (ids) =>
        (await model.find({ _id: { $in: ids }, isRemoved: false }).lean()).map((record) => ({
          ...withPast(record),
          businessId: record.businessId,
        })),
      ({ id }) => id,
    ),
    listEach,
    list,

    async listWithPast(businessId, shopIds) {
      const filter = { businessId, ...(shopIds && { _id: { $in: shopIds } }) };
      return (await model.find(filter).sort('createdAt').lean()).map(withPast);
    },

    findWithPast: createBatcher(
      async (ids) => (await model.find({ _id: { $in: ids } }).lean()).map(withPast),
      ({ id }) => id,
    ),

    async requireFor(member, shopId = member.shopId) {
      const shop = await require(member.businessId, shopId);
      requireShopWithin(member, shop.id);
      return shop;
    },

    async lastPhoneSettings(...ids) {
      const { phoneOrders, formerPhoneOrders = DEFAULT_PHONE_SETTINGS } = await requireRecord(
        ...ids,
      );
      return phoneOrders ?? { ...formerPhoneOrders, isPaused: false };
    },

    async create(businessId, shop) {
      if ((await model.countDocuments(of(businessId))) >= MAX_SHOPS) {
        throw new Refusal(
          'limit-reached',
          msg('A business can have at most {most} shops.', { most: MAX_SHOPS }),
        );
      }
      return writeName(businessId, shop.name, async (nameKey) =>
        toShop(await model.create({ ...shop, _id: newId(), businessId, nameKey })),
      );
    },

    async change(businessId, shopId, shopChanges) {
      const old = await require(businessId, shopId);
      const { name = old.name } = shopChanges;
      const former = shopChanges.phoneOrders === null &&
        old.phoneOrders && { formerPhoneOrders: old.phoneOrders };
      const write = (nameKey?: string): Promise<void> =>
        update({ ...of(businessId), _id: shopId }, { ...shopChanges, ...former, nameKey });

      // Only a new name is checked, so that older shops which share one can be edited.
      if (comparableName(name) === comparableName(old.name)) await write();
      else await writeName(businessId, name, write);
      return require(businessId, shopId);
    },

    async remove(businessId, shopId) {
      const [shop, first] = [await require(businessId, shopId), await require(businessId)];
      if (shop.id === first.id) {
        throw new Refusal(
          'in-use',
          msg('Your first shop cannot be removed, but you can rename it.'),
        );
      }
      await model.updateOne({ _id: shopId, businessId }, { isRemoved: true });
    },

    async moveZone(businessId, from, to) {
      // Settled first, while a zone that differs from the business's still shows whose it is.
      const unsettled = { businessId, hasOwnTimeZone: { $exists: false } };
      await model.updateMany({ ...unsettled, timeZone: { $ne: from } }, { hasOwnTimeZone: true });
      await update(
        { ...of(businessId), hasOwnTimeZone: { $ne: true } },
        { timeZone: to, hasOwnTimeZone: false },
      );
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
