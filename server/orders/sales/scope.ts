import type { DayRange } from '#shared/plays/days.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { daysOf, type SalesQuery } from '#shared/shop/sales.ts';
import type { Shops } from '../../shops/service.ts';

/** The shops and days that a query is about. Its own range spans those of all its shops. */
export interface Scope extends DayRange {
  businessId: string;
  shopId?: string;
  /** All of the business's, chosen or not. */
  shops: Shop[];
  /** Whether a shop is chosen, and a day is in the period by that shop's calendar. */
  covers: (shopId: string, day: string) => boolean;
}

export async function findScope(
  service: Shops,
  businessId: string,
  { period, shopId }: SalesQuery,
  now: number,
): Promise<Scope> {
  const [shops, lead] = await Promise.all([
    service.list(businessId),
    service.require(businessId, shopId),
  ]);
  const chosen = shopId ? [lead] : shops;
  const ranges = new Map(chosen.map(({ id, timeZone }) => [id, daysOf(period, now, timeZone)]));
  // What a removed shop sold still counts for the business, by the first shop's calendar.
  const ofRemoved = shopId ? undefined : ranges.get(lead.id);
  const ends = [...ranges.values()].flatMap(({ from, to }) => [from, to]).sort();

  return {
    businessId,
    shopId,
    shops,
    from: String(ends[0]),
    to: String(ends.at(-1)),
    covers(id, day) {
      const range = ranges.get(id) ?? ofRemoved;
      return range !== undefined && range.from <= day && day <= range.to;
    },
  };
}
