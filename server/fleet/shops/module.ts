import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { addShopRoutes } from './routes.ts';
import { createShops, type Shops } from './service.ts';

interface Dependencies extends Platform {
  businesses: Businesses;
}

export function shopsModule(dependencies: Dependencies): Module<{ shops: Shops }> {
  const shops = createShops(dependencies);
  return {
    services: { shops },
    collections: { shops: 'erased' },
    eraseBusiness: shops.eraseAll,
    mediaInUse: null,
    routes: { Shops: (api) => addShopRoutes(api, { ...dependencies, shops }) },
  };
}
