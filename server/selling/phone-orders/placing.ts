import type { Shops } from '#server/fleet/shops/service.ts';
import { linkOrigin, networkOf } from '#server/platform/runtime/addresses.ts';
import { digest, idFor, newSecret } from '#server/platform/runtime/random.ts';
import { pressing } from '#server/platform/runtime/right-of-way.ts';
import { createPacer } from '#server/platform/runtime/time-slices.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { createIntake, type Orders, type Unnumbered } from '#server/selling/orders/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { priceOrder, type PricedOrder } from '#shared/orders/price-order.ts';
import { MAX_PHONE_PIECES } from '#shared/phone-orders/contact.ts';
import { POSTER_ID, statusPath } from '#shared/phone-orders/links.ts';
import type { NewPhoneOrder } from '#shared/phone-orders/new-order.ts';
import type { PlacedOrder } from '#shared/phone-orders/replies.ts';
import { daysUntil } from '#shared/phone-orders/slots.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { toCustomerOrder } from './customer-order.ts';
import { phoneGate } from './gate.ts';
import { requireOrderingShop, slotFor, type OrderingShop } from './ordering-shop.ts';
import { createSharedReads } from './shared-reads.ts';

/** Refused orders too, so it is far above what a crowd on one Wi-Fi sends. */
export const ATTEMPTS_PER_MINUTE = 1000;

const TOO_MANY_PIECES = msg(
  'A phone order can have at most {max} pieces. For more, please ask at the counter.',
  { max: MAX_PHONE_PIECES },
);

interface Sending {
  shopId: string;
  key: string;
  address: string;
}

/** The same key from the same customer gives the same order, whatever has happened since. */
export type PlacePhoneOrder = (sending: Sending, order: NewPhoneOrder) => Promise<PlacedOrder>;

export interface Dependencies extends ServiceContext {
  orders: Orders;
  shops: Shops;
  catalogues: Catalogues;
  feeds: Feeds;
}

/**
 * Strangers choose their own keys, and a resend is given the status link. So the name is part of the
 * id, and so is the network unless the key looks random: a phone may change network between tries.
 */
function orderIdFor({ shopId, key, address }: Sending, name: string): string {
  const looksRandom = key.length >= 32 && new Set(key).size >= 8;
  return idFor(shopId, JSON.stringify([key, name, looksRandom || networkOf(address)]));
}

function requireSmall({ products }: Menu, { lines }: NewPhoneOrder): void {
  const pieces = lines
    .filter(({ productId }) => products.find(({ id }) => id === productId)?.unit === 'each')
    .reduce((sum, { quantity }) => sum + quantity, 0);
  if (pieces > MAX_PHONE_PIECES) throw new Refusal('invalid-input', TOO_MANY_PIECES);
}

export function createPhonePlacing(dependencies: Dependencies): PlacePhoneOrder {
  const { orders, shops, catalogues, feeds, config, addresses, createRateLimit } = dependencies;
  const intake = createIntake(orders.model, phoneGate(orders.model, shops));
  const attempts = createRateLimit({
    name: 'phone-order',
    attempts: ATTEMPTS_PER_MINUTE,
    perSeconds: 60,
  });
  // Kiosks wait for their menus in the same line, in which all phones together get one place.
  const readMenu = createSharedReads<Menu>();
  const atPace = createPacer();

  async function price(
    shop: OrderingShop & { businessId: string },
    order: NewPhoneOrder,
    orderId: string,
    pickupAt?: number,
  ): Promise<PricedOrder> {
    const { businessId, id: shopId } = shop;
    const menu = await readMenu(businessId, shopId, () =>
      pressing(() => catalogues.menuFor(businessId, shopId)),
    );
    requireSmall(menu, order);
    const now = Date.now();
    const time = pickupAt ?? now;
    const daysAhead = Math.max(0, daysUntil(shop, tradingDayAt(shop, time), now));
    return atPace(businessId, () => priceOrder(menu, order, orderId, time, daysAhead));
  }

  async function advertOf(businessId: string, id?: string): Promise<Unnumbered['advert']> {
    if (!id) return undefined;
    return id === POSTER_ID ? { id } : feeds.findInAnyFeed(businessId, id);
  }

  return async (sending, order) => {
    const { shopId } = sending;
    const _id = orderIdFor(sending, order.name);
    const pickupAt = order.pickupAt ? new Date(order.pickupAt) : undefined;
    const phone = order.phone || undefined;
    const email = (config.SMTP_URL && order.email) || undefined;

    const record = await intake.place(_id, { ...order, pickupAt, phone, email }, async () => {
      // A phone that lost its reply asks again after this time, only to learn what happened.
      if (order.placeBy && Date.now() > Date.parse(order.placeBy))
        throw new Refusal('order-expired');
      const network = networkOf(sending.address);
      await attempts.spend(network);
      const shop = await requireOrderingShop(shops, shopId);
      const now = Date.now();
      const slot = slotFor(shop, pickupAt, now);
      if (slot instanceof Refusal) throw slot;

      const { businessId } = shop;
      const priced = await price(shop, order, _id, slot?.at);
      const advert = await advertOf(businessId, order.advertId);
      const unnumbered: Unnumbered = {
        _id,
        businessId,
        shopId,
        ...priced,
        channel: 'phone',
        secret: `${_id}.${newSecret()}`,
        visitor: digest(`${shopId} ${network}`),
        ...(phone && { phone }),
        ...(email && { email, locale: order.locale }),
        ...(advert && { advert }),
        ...(slot && {
          pickupAt,
          dueAt: new Date(Math.max(now, slot.at - shop.phoneOrders.leadMinutes * MINUTE_MS)),
          day: tradingDayAt(shop, slot.at),
        }),
      };
      return { shop, order: unnumbered };
    });
    const statusUrl = linkOrigin(addresses) + statusPath(shopId, record.secret ?? '');
    return { ...toCustomerOrder(record), statusUrl };
  };
}
