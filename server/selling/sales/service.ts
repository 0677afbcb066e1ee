import type { Plays } from '#server/fleet/plays/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { SalesQuery, SalesReport } from '#shared/reports/sales/sales.ts';
import { advertsIn, compareAdverts } from './adverts.ts';
import { openSalesCollections } from './model.ts';
import { readSummaries } from './read.ts';
import { refreshSummaries } from './refresh.ts';
import { findScope } from './scope.ts';
import { tally } from './tally.ts';

export const SALES_REFRESH_MS = 3000;

export interface Sales {
  report: (businessId: string, query: SalesQuery, now: number) => Promise<SalesReport>;
  /** Keeps reports quick. They are right without it. */
  refresh: () => Promise<void>;
  /** After the business's orders have been erased. */
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  shops: Shops;
  catalogues: Catalogues;
  feeds: Feeds;
  plays: Plays;
}

export async function createSales(dependencies: Dependencies): Promise<Sales> {
  const { database, shops, catalogues, feeds, plays } = dependencies;
  const collections = await openSalesCollections(database.db);

  return {
    async report(businessId, query, now) {
      const [scope, catalogue, adverts] = await Promise.all([
        findScope({ shops, collections }, businessId, query, now),
        catalogues.read(businessId),
        feeds.list(businessId).then(advertsIn),
      ]);
      const names = new Map(catalogue.products.map(({ id, name }) => [id, name]));
      const itemIds = adverts.map(({ itemId }) => itemId);
      const [figures, played] = await Promise.all([
        tally(readSummaries(collections, scope), names),
        itemIds.length > 0 ? plays.countPlays(scope, itemIds) : undefined,
      ]);
      return {
        period: query.period,
        from: scope.from,
        to: scope.to,
        ...figures,
        adverts: compareAdverts(adverts, { plays: played, sold: figures.products, names }),
        shops: scope.shops.map(({ id, name, isRemoved }) => ({ id, name, isRemoved })),
      };
    },

    refresh: () => refreshSummaries(collections),

    async eraseAll(businessId) {
      await collections.summaries.deleteMany({ businessId });
    },
  };
}
