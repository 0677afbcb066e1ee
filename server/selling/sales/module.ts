import type { Screens } from '#server/fleet/screens/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { addSalesRoutes } from './routes.ts';
import { createSales, SALES_REFRESH_MS, type Dependencies, type Sales } from './service.ts';
import { serveBoughtTogether } from './socket.ts';

interface Given extends Platform, Dependencies {
  screens: Screens;
}

export function salesModule(dependencies: Given): Module<{ sales: Sales }> {
  const { database, log } = dependencies;
  const sales = createSales(dependencies);
  return {
    services: { sales },
    collections: { sales_summaries: 'erased' },
    eraseBusiness: sales.eraseAll,
    mediaInUse: null,
    // It all follows from the orders.
    downloads: [],
    routes: { Sales: (api) => addSalesRoutes(api, sales) },
    sockets: (sockets) => serveBoughtTogether(sockets, sales, dependencies.screens),
    chores: [{ name: 'summarise sales', everyMs: SALES_REFRESH_MS, run: sales.refresh }],
    // The first report after a restart then has no last orders to work through, on cold caches.
    async onStop() {
      if (!(await database.isReachable())) return;
      await sales.refresh().catch((err: unknown) => log.warn({ err }, 'sales were not summarised'));
    },
  };
}
