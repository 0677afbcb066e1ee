import type { Module } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import { msg } from '#shared/core/message.ts';
import { addPhoneRoutes } from './phone-routes.ts';
import { addShopRoutes, type Dependencies } from './routes.ts';
import { createShops, type Shops } from './service.ts';

export function shopsModule(dependencies: Dependencies): Module<{ shops: Shops }> {
  const shops = createShops(dependencies);
  return {
    services: { shops },
    collections: { shops: 'erased' },
    eraseBusiness: shops.eraseAll,
    mediaInUse: null,
    downloads: [
      jsonPart('shops.json', msg('Your shops, with their hours and settings.'), shops.list),
    ],
    routes: {
      Shops: (api) => addShopRoutes(api, shops, dependencies),
      'Phone orders': (api) => addPhoneRoutes(api, shops, dependencies),
    },
  };
}
