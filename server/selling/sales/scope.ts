import type { Shops } from '#server/fleet/shops/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { DayRange } from '#shared/reports/plays/days.ts';
import { daysUntilToday, periodOf, type Period } from '#shared/reports/plays/period.ts';
import type { ShopWithPast } from '#shared/reports/plays/stints.ts';
import { firstDayOf, type SalesQuery } from '#shared/reports/sales/sales.ts';
import type { SalesCollections } from './model.ts';

/** The shops and days that a query is about. */
export interface Scope extends Period {
  businessId: string;
  shopId?: string;
  /** Those that it could be narrowed to. */
  shops: ShopWithPast[];
}

interface Dependencies {
  shops: Shops;
  collections: SalesCollections;
}

export async function findScope(
  { shops, collections }: Dependencies,
  businessId: string,
  { period, shopId }: SalesQuery,
  now: number,
): Promise<Scope> {
  const daysOf = (shop: ShopWithPast): DayRange =>
    daysUntilToday(shop, now, (today) => firstDayOf(period, today));

  // A removed shop is offered, and adds its dates to the report's, only while it has orders there.
  async function isOffered(shop: ShopWithPast): Promise<boolean> {
    if (!shop.isRemoved || shop.id === shopId) return true;
    const filter = { shopId: shop.id, day: { $gte: daysOf(shop).from } };
    return (await collections.orders.findOne(filter)) !== null;
  }

  const all = await shops.listWithPast(businessId);
  const offers = await Promise.all(all.map(isOffered));
  const offered = all.filter((_, index) => offers[index]);
  const chosen = offered.filter(({ id }) => !shopId || id === shopId);
  if (chosen.length === 0) throw new Refusal('shop-not-found');
  return { ...periodOf(chosen, daysOf), businessId, shopId, shops: offered };
}
