import { LRUCache } from 'lru-cache';
import { createLookReader, type LookSources } from '#server/fleet/screens/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { publicMenu } from '#shared/phone-orders/public-menu.ts';
import type { OrderingStart, ShopFront } from '#shared/phone-orders/replies.ts';
import type { PickupRules } from '#shared/phone-orders/slots.ts';
import type { Shop } from '#shared/screens/shop.ts';

/** A reply holds the time, so it cannot be shared for longer. */
const SHARED_MS = 1000;
const MOST_SHARED = 200;

export type ShopKey = Record<'businessId' | 'shopId', string>;

/** What visitors are shown of shops. A removed shop, or a deleted business's, is refused as off. */
export interface Fronts {
  /** Refuses a shop that takes no phone orders. */
  keyOf: (shopId: string) => Promise<ShopKey>;
  frontOf: (key: ShopKey) => Promise<ShopFront>;
  /** Nothing while phone orders are off. */
  menuOf: (key: ShopKey) => Promise<Menu | undefined>;
  startOf: (shopId: string) => Promise<OrderingStart>;
}

export function createFronts(dependencies: LookSources & { config: Config }): Fronts {
  const { shops, catalogues, config } = dependencies;
  const readLook = createLookReader(dependencies);
  const shopsOf = createBatcher(
    async (businessIds) => [...(await shops.listEach(businessIds))],
    ([businessId]) => businessId,
  );
  const starts = new LRUCache<string, Promise<OrderingStart>>({ max: MOST_SHARED, ttl: SHARED_MS });

  async function keyOf(shopId: string): Promise<ShopKey> {
    const shop = await shops.findWithBusiness(shopId);
    if (!shop?.phoneOrders) throw new Refusal('phone-orders-off');
    return { businessId: shop.businessId, shopId };
  }

  async function read({ businessId, shopId }: ShopKey): Promise<[Shop, ShopFront]> {
    const [[, all = []] = [], look] = await Promise.all([
      shopsOf(businessId),
      // A deleted business's shops are erased a moment after it.
      readLook(businessId, shopId).catch((error: unknown) => {
        const isGone = error instanceof Refusal && error.code === 'business-not-found';
        throw isGone ? new Refusal('phone-orders-off') : error;
      }),
    ]);
    const shop = all.find(({ id }) => id === shopId);
    if (!shop) throw new Refusal('phone-orders-off');
    const { timeZone, openingHours, phoneOrders } = shop;
    const named = all.length > 1 && { shopName: shop.name };
    const sendsMail = Boolean(config.SMTP_URL);
    return [shop, { shopId, ...named, timeZone, openingHours, look, phoneOrders, sendsMail }];
  }

  const menuUnder = async ({ businessId, shopId }: ShopKey, rules: PickupRules): Promise<Menu> =>
    publicMenu(await catalogues.menuFor(businessId, shopId), rules, Date.now());

  return {
    keyOf,
    frontOf: async (key) => (await read(key))[1],

    async menuOf(key) {
      const [{ phoneOrders, ...hours }] = await read(key);
      return phoneOrders ? menuUnder(key, { ...hours, phoneOrders }) : undefined;
    },

    // A crowd shares its queries, which are small, and then one reply for as long as they agree.
    async startOf(shopId) {
      const key = await keyOf(shopId);
      const [[{ phoneOrders, tax }, shop], latest] = await Promise.all([
        read(key),
        catalogues.revisionsOf(key.businessId),
      ]);
      if (!phoneOrders) throw new Refusal('phone-orders-off');
      const version = JSON.stringify([shop, tax, latest?.revision]);
      const known = starts.get(version);
      if (known) return known;

      const start = menuUnder(key, { ...shop, phoneOrders }).then((menu) => ({
        shop,
        menu,
        now: new Date().toISOString(),
      }));
      starts.set(version, start);
      return start;
    },
  };
}
