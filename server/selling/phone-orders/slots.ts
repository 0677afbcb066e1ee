import type { Shops } from '#server/fleet/shops/service.ts';
import { countInSlots, type Orders } from '#server/selling/orders/service.ts';
import type { Slots } from '#shared/phone-orders/replies.ts';
import { daysOnOffer, slotsOnOffer, todayAt } from '#shared/phone-orders/slots.ts';
import { requireOrderingShop, type OrderingShop } from './ordering-shop.ts';
import { createSharedReads } from './shared-reads.ts';

/** Those that can still be asked for on a trading day, which is today unless `date` says. */
export type SlotsOf = (shopId: string, date?: string) => Promise<Slots>;

export function createSlots({ model }: Orders, shops: Shops): SlotsOf {
  const readShared = createSharedReads<Slots>();

  async function read(shop: OrderingShop, day: string): Promise<Slots> {
    const slots = slotsOnOffer(shop, day, Date.now());
    const held = await countInSlots(model, shop.id, slots);
    return {
      slots: slots.map(({ at }, index) => ({
        at: new Date(at).toISOString(),
        isFree: (held[index] ?? 0) < shop.phoneOrders.ordersPerSlot,
      })),
    };
  }

  return async (shopId, date) => {
    const shop = await requireOrderingShop(shops, shopId);
    const now = Date.now();
    const day = date ?? todayAt(shop, now);
    // So that made-up dates cannot lengthen the shop's line.
    if (!daysOnOffer(shop, now).includes(day)) return { slots: [] };
    const key = JSON.stringify([shopId, day, shop.timeZone, shop.openingHours, shop.phoneOrders]);
    return readShared(shopId, key, () => read(shop, day));
  };
}
