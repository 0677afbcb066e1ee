import type { Shops } from '#server/fleet/shops/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import { addPriceListRoutes } from './price-list-routes.ts';
import { addProductRoutes } from './product-routes.ts';
import { addCatalogueRoutes } from './routes.ts';
import { createCatalogues, type Catalogues } from './service.ts';
import { serveCatalogues } from './socket.ts';

interface Dependencies extends Platform {
  shops: Shops;
  media: MediaLibrary;
}

export function catalogueModule(dependencies: Dependencies): Module<{ catalogues: Catalogues }> {
  const catalogues = createCatalogues(dependencies);
  const context = { ...dependencies, catalogues };
  return {
    services: { catalogues },
    collections: { catalogues: 'erased', catalogue_revisions: 'erased', stock: 'erased' },
    eraseBusiness: catalogues.eraseAll,
    mediaInUse: catalogues.urlsInUse,
    routes: {
      Catalogue(api) {
        addProductRoutes(api, catalogues);
        addCatalogueRoutes(api, context);
        addPriceListRoutes(api, context);
      },
    },
    sockets: (sockets) => serveCatalogues(sockets, { ...context, ...sockets }),
    afterShopRemoval: catalogues.forgetShop,
  };
}
