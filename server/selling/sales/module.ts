import type { Plays } from '#server/fleet/plays/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Orders } from '#server/selling/orders/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { addSalesRoutes } from './routes.ts';
import { createSales, SALES_REFRESH_MS, type Sales } from './service.ts';

interface Dependencies extends Platform {
  shops: Shops;
  catalogues: Catalogues;
  feeds: Feeds;
  plays: Plays;
  orders: Orders;
}

export function salesModule(dependencies: Dependencies): Module<{ sales: Sales }> {
  const sales = createSales(dependencies);
  return {
    services: { sales },
    collections: { sales_summaries: 'erased' },
    eraseBusiness: sales.eraseAll,
    mediaInUse: null,
    routes: { Sales: (api) => addSalesRoutes(api, sales) },
    chores: [{ name: 'summarise sales', everyMs: SALES_REFRESH_MS, run: sales.refresh }],
  };
}
