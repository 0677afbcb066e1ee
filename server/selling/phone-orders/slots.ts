import type { Shops } from '#server/fleet/shops/service.ts';
import { countInSlots, type Orders } from '#server/selling/orders/service.ts';
import type { Slots } from '#shared/phone-orders/replies.ts';
import { slotsOnOffer } from '#shared/phone-orders/slots.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { requireOrderingShop } from './ordering-shop.ts';

/** Those that can still be asked for on a trading day, which is today unless `date` says. */
export type SlotsOf = (shopId: string, date?: string) => Promise<Slots>;

export function createSlots({ model }: Orders, shops: Shops): SlotsOf {
  return async (shopId, date) => {
    const shop = await requireOrderingShop(shops, shopId);
    const now = Date.now();
    const slots = slotsOnOffer(shop, date ?? tradingDayAt(shop, now), now);
    const held = await countInSlots(model, shopId, slots);
    return {
      slots: slots.map(({ at }, index) => ({
        at: new Date(at).toISOString(),
        isFree: (held[index] ?? 0) < shop.phoneOrders.ordersPerSlot,
      })),
    };
  };
}
