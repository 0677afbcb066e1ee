import type { Shops } from '#server/fleet/shops/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isOpenForNow, slotsOnOffer } from '#shared/phone-orders/slots.ts';
import type { PickupRules, Slot } from '#shared/phone-orders/slots.ts';
import type { ShopWithPast } from '#shared/reports/plays/placements.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';

export type OrderingShop = ShopWithPast & PickupRules;

/** An unknown shop is refused in the same words, so that ids cannot be told apart. */
export async function requireOrderingShop(
  shops: Shops,
  shopId: string,
): Promise<OrderingShop & { businessId: string }> {
  const shop = await shops.findWithBusiness(shopId);
  if (!shop?.phoneOrders) throw new Refusal('phone-orders-off');
  return { ...shop, phoneOrders: shop.phoneOrders };
}

/** The slot that an order asks for, nothing for as soon as possible, or why it cannot be had. */
export function slotFor(
  shop: OrderingShop,
  pickupAt: Date | undefined,
  now: number,
): Slot | undefined | Refusal {
  if (shop.phoneOrders.isPaused) return new Refusal('phone-orders-paused');
  if (!pickupAt) return isOpenForNow(shop, now) ? undefined : new Refusal('shop-closed');
  const time = pickupAt.getTime();
  const slots = time < now ? [] : slotsOnOffer(shop, tradingDayAt(shop, time), now);
  return slots.find(({ at }) => at === time) ?? new Refusal('slot-unavailable');
}
