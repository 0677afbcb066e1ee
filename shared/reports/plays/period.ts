import { localDateAt } from '../../schedule/zone.ts';
import type { Hours } from '../../screens/opening-hours.ts';
import type { DayRange } from './days.ts';
import type { ShopWithPast } from './placements.ts';

/** Some days of some shops, which need not be the same days for each. Its own range spans them. */
export interface Period extends DayRange {
  byShop: Map<string, DayRange>;
}

/** Takes at least one shop. */
export function periodOf(shops: ShopWithPast[], daysOf: (shop: ShopWithPast) => DayRange): Period {
  const byShop = new Map(shops.map((shop) => [shop.id, daysOf(shop)]));
  return { ...spanning([...byShop.values()]), byShop };
}

export function covers({ byShop }: Period, shopId: string, day: string): boolean {
  const range = byShop.get(shopId);
  return range !== undefined && range.from <= day && day <= range.to;
}

/**
 * The days up to a shop's today. What it did before a change of zone is dated by the old zone, so
 * those dates are included for as long as they would have been without the change.
 */
export function daysUntilToday(
  shop: Hours & Pick<ShopWithPast, 'formerHours'>,
  now: number,
  firstDayOf: (today: string) => string,
  dayAt = ({ timeZone }: Hours, instant: number): string => localDateAt(instant, timeZone),
): DayRange {
  const ranges = [...shop.formerHours, { ...shop, until: now }].map((held) => ({
    from: firstDayOf(dayAt(held, now)),
    to: dayAt(held, Math.min(held.until, now)),
  }));
  return spanning(ranges.filter(({ from, to }) => from <= to));
}

function spanning(ranges: DayRange[]): DayRange {
  const ends = ranges.flatMap(({ from, to }) => [from, to]).sort();
  return { from: String(ends[0]), to: String(ends.at(-1)) };
}
