import { addDays, midnightOf } from '#shared/reports/plays/days.ts';
import type { ShopWithPast } from '#shared/reports/plays/placements.ts';
import { instantOf, localDateAt } from '#shared/schedule/zone.ts';
import { isOpen } from '#shared/screens/opening-hours.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { INDEXES, type OrderModel } from './model.ts';

/**
 * The day under which a shop's orders are numbered now. Hours that are edited in the night neither
 * cut it short nor bring it back, since either would give out a number that is in use.
 */
export async function dayInTrade(
  model: OrderModel,
  shop: ShopWithPast,
  now: number,
): Promise<string> {
  const date = localDateAt(now, shop.timeZone);
  const eve = addDays(date, -1);
  // A pre-order is numbered ahead, so it does not show that its day has begun.
  const forNow = { shopId: shop.id, pickupAt: { $exists: false } };
  const hasOrdersOn = async (day: string): Promise<boolean> =>
    (await model.exists({ ...forNow, day }).hint(INDEXES.byNumber)) !== null;

  const midnight = instantOf(midnightOf(date), shop.timeZone);
  const wouldBeTrading = shop.formerHours.some(
    (held) =>
      held.until >= midnight &&
      held.timeZone === shop.timeZone &&
      tradingDayAt(held, now) === eve &&
      isOpen(held, now),
  );
  const isNight = tradingDayAt(shop, now) === eve || (wouldBeTrading && (await hasOrdersOn(eve)));
  return isNight && !(await hasOrdersOn(date)) ? eve : date;
}
