import type { Module } from '#server/platform/modules/module.ts';
import { addOptionSetRoutes } from './option-set-routes.ts';
import { addOfferRoutes } from './offer-routes.ts';
import { addPriceListRoutes } from './price-list-routes.ts';
import { addCatalogueRoutes } from './routes.ts';
import { createCatalogues, type Catalogues, type Dependencies } from './service.ts';
import { serveCatalogues } from './socket.ts';

export function catalogueModule(dependencies: Dependencies): Module<{ catalogues: Catalogues }> {
  const catalogues = createCatalogues(dependencies);
  const context = { ...dependencies, catalogues };
  return {
    services: { catalogues },
    collections: { catalogues: 'erased', catalogue_revisions: 'erased', stock: 'erased' },
    eraseBusiness: catalogues.eraseAll,
    mediaInUse: async (businessId) =>
      (await catalogues.read(businessId)).products.flatMap(({ id: productId, name, image }) =>
        image ? { use: { kind: 'product', productId, name }, urls: [image] } : [],
      ),
    routes: {
      Catalogue(api) {
        addCatalogueRoutes(api, context);
        addOptionSetRoutes(api, context);
        addOfferRoutes(api, context);
        addPriceListRoutes(api, context);
      },
    },
    sockets: (sockets) => serveCatalogues(sockets, context),
    afterShopRemoval: catalogues.forgetShop,
  };
}
