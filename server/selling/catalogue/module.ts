import type { Module } from '#server/platform/modules/module.ts';
import { catalogueDownloads } from './download.ts';
import { addOptionSetRoutes } from './option-set-routes.ts';
import { addOfferRoutes } from './offer-routes.ts';
import { createLayoutMemory } from './price-list-memory.ts';
import { addPriceListRoutes } from './price-list-routes.ts';
import { addCatalogueRoutes } from './routes.ts';
import { createCatalogues, type Catalogues, type Dependencies } from './service.ts';
import { serveCatalogues } from './socket.ts';

export function catalogueModule(dependencies: Dependencies): Module<{ catalogues: Catalogues }> {
  const catalogues = createCatalogues(dependencies);
  const context = { ...dependencies, catalogues };
  const layouts = createLayoutMemory(dependencies.database.connection);
  return {
    services: { catalogues },
    collections: {
      catalogues: 'erased',
      catalogue_revisions: 'erased',
      stock: 'erased',
      price_list_layouts: 'erased',
    },
    async eraseBusiness(businessId) {
      await catalogues.eraseAll(businessId);
      await layouts.eraseAll(businessId);
    },
    downloads: catalogueDownloads(context),
    mediaInUse: async (businessId) =>
      (await catalogues.read(businessId)).products.flatMap(({ id: productId, name, image }) =>
        image ? { use: { kind: 'product', productId, name }, urls: [image] } : [],
      ),
    routes: {
      Catalogue(api) {
        addCatalogueRoutes(api, context);
        addOptionSetRoutes(api, context);
        addOfferRoutes(api, context);
        addPriceListRoutes(api, context, layouts);
      },
    },
    sockets: (sockets) => serveCatalogues(sockets, context),
    afterShopRemoval: catalogues.forgetShop,
  };
}
