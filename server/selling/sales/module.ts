import type { Module, Platform } from '#server/platform/modules/module.ts';
import { addSalesRoutes } from './routes.ts';
import { createSales, SALES_REFRESH_MS, type Dependencies, type Sales } from './service.ts';

export function salesModule(dependencies: Platform & Dependencies): Module<{ sales: Sales }> {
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
