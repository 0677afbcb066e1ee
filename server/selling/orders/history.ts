import type { Shops } from '#server/fleet/shops/service.ts';
import type { ParamsOf } from '#shared/identity/history-sentences.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import type { OrderRecord } from './model.ts';

/** How a sentence in the history names an order. */
export async function inHistory(
  shops: Shops,
  { businessId, shopId, number, day, totalCents: cents, currency }: OrderRecord,
): Promise<ParamsOf<'order-cancelled'>> {
  const shop = (await shops.list(businessId)).find(({ id }) => id === shopId);
  // Numbers start again each day.
  const isTodays = shop && day === tradingDayAt(shop, Date.now());
  return { number, cents, currency, shop: shop?.name, ...(!isTodays && { day }) };
}
