import type { Plays } from '#server/fleet/plays/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { dayInTrade, type Orders } from '#server/selling/orders/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { mayEditFeed, requireShopWithin, worksIn } from '#shared/identity/permissions.ts';
import type { BusinessReach } from '#shared/identity/permissions.ts';
import type { DayRange } from '#shared/reports/plays/days.ts';
import { daysUntilToday, periodOf } from '#shared/reports/plays/period.ts';
import type { ShopWithPast } from '#shared/reports/plays/placements.ts';
import { firstDayOf } from '#shared/reports/sales/sales.ts';
import type { SalesQuery, SalesReport } from '#shared/reports/sales/sales.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { advertsIn, compareAdverts } from './adverts.ts';
import { createBoughtTogether, type ReadBoughtTogether } from './bought-together.ts';
import { readSummaries, refreshSummaries, salesModels, type Scope } from './summaries.ts';
import { tally } from './tally.ts';

export const SALES_REFRESH_MS = 3000;

export interface Sales {
  report: (reach: BusinessReach, query: SalesQuery, now: number) => Promise<SalesReport>;
  boughtTogether: ReadBoughtTogether;
  /** Keeps reports quick. They are right without it. */
  refresh: () => Promise<unknown>;
  /** After the business's orders have been erased. */
  eraseAll: (businessId: string) => Promise<void>;
}

export interface Dependencies {
  database: Database;
  shops: Shops;
  catalogues: Catalogues;
  feeds: Feeds;
  plays: Plays;
  orders: Orders;
}

export function createSales(dependencies: Dependencies): Sales {
  const { database, shops, catalogues, feeds, plays, orders } = dependencies;
  const models = salesModels(database.connection, orders.model);
  // Many of one business's reports at once would leave other businesses no turn.
  const inTurn = createKeyedQueue({ maxLength: 100, maxWaitMs: 60_000 });

  async function findScope(
    reach: BusinessReach,
    { period, shopId = reach.shopId, weekStart }: SalesQuery,
    now: number,
  ): Promise<Scope & Pick<SalesReport, 'shops'>> {
    const { businessId } = reach;
    if (shopId) requireShopWithin(reach, shopId);
    const all = (await shops.listWithPast(businessId)).filter(({ id }) => worksIn(reach, id));
    const todays = await Promise.all(all.map((shop) => dayInTrade(models.orders, shop, now)));

    function daysOf(shop: ShopWithPast): DayRange {
      const { timeZone } = shop;
      const formerHours = shop.formerHours.filter((held) => held.timeZone !== timeZone);
      return daysUntilToday(
        { ...shop, formerHours },
        now,
        (today) => firstDayOf(period, today, weekStart),
        (held, at) =>
          held.timeZone === timeZone ? String(todays[all.indexOf(shop)]) : tradingDayAt(held, at),
      );
    }

    // A removed shop is offered, and adds its dates to the report's, only while it has orders there.
    async function isOffered(shop: ShopWithPast): Promise<boolean> {
      if (!shop.isRemoved || shop.id === shopId) return true;
      const { from, to } = daysOf(shop);
      const filter = { shopId: shop.id, day: { $gte: from, $lte: to } };
      return (await models.orders.exists(filter)) !== null;
    }

    const offers = await Promise.all(all.map(isOffered));
    const offered = all.filter((_, index) => offers[index]);
    const chosen = offered.filter(({ id }) => !shopId || id === shopId);
    if (chosen.length === 0) throw new Refusal('shop-not-found');
    return { ...periodOf(chosen, daysOf), businessId, shopId, shops: offered };
  }

  return {
    async report(reach, query, now) {
      const { businessId } = reach;
      const [scope, catalogue, adverts] = await Promise.all([
        findScope(reach, query, now),
        catalogues.read(businessId),
        advertsIn(feeds.eachLinked(businessId)),
      ]);
      const itemIds = adverts.map(({ itemId }) => itemId);
      const [figures, played] = await Promise.all([
        inTurn(businessId, () =>
          tally(readSummaries(models, scope), catalogue, feeds.eachAsWritten(businessId)),
        ),
        itemIds.length > 0 ? plays.countPlays(scope, itemIds) : undefined,
      ]);
      // A manager is not told of what only other shops show.
      const known = adverts.filter(
        ({ feedId, itemId }) => mayEditFeed(reach, feedId) || played?.has(itemId),
      );
      return {
        period: query.period,
        from: scope.from,
        to: scope.to,
        ...figures,
        adverts: compareAdverts(known, figures, catalogue, played),
        shops: scope.shops.map(({ id, name, isRemoved }) => ({ id, name, isRemoved })),
      };
    },

    boughtTogether: createBoughtTogether(models.orders),
    refresh: () => refreshSummaries(models),

    async eraseAll(businessId) {
      await models.summaries.deleteMany({ businessId });
    },
  };
}
