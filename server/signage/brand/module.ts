import { editorWho, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import { msg } from '#shared/core/message.ts';
import { addBrandRoutes } from './routes.ts';
import { createBrands, type Brands, type Dependencies } from './service.ts';

export function brandModule(dependencies: Platform & Dependencies): Module<{ brands: Brands }> {
  const brands = createBrands(dependencies);
  return {
    services: { brands },
    // A brand is part of its business's record, and its logo is an upload.
    collections: {},
    eraseBusiness: null,
    mediaInUse: brands.mediaInUse,
    downloads: [jsonPart('brand.json', msg('Your logo, colours and typeface.'), brands.stateOf)],
    routes: { Account: (api) => addBrandRoutes(api, brands, dependencies) },
    sockets({ editorTopic, identifyEditor }) {
      const topic = editorTopic({
        name: 'brand',
        async onRequest(socket) {
          const { businessId } = await editorWho(
            identifyEditor,
            'see-shops',
            KEEPS_TO_LIMITS,
          )(socket);
          return { businessId };
        },
        dependsOn: ({ businessId }) => [businessId],
        read: ({ businessId }) => brands.stateOf(businessId),
      });
      dependencies.businesses.changes.on('changed', topic.refresh);
    },
  };
}
