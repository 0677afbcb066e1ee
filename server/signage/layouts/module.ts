import type { Shops } from '#server/fleet/shops/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { addLayoutRoutes } from './routes.ts';
import { createLayouts, type Layouts } from './service.ts';
import { serveEditors } from './socket.ts';

export function layoutsModule(
  dependencies: Platform & { feeds: Feeds; shops: Shops },
): Module<{ layouts: Layouts }> {
  const layouts = createLayouts(dependencies);
  return {
    services: { layouts },
    collections: { layouts: 'erased' },
    eraseBusiness: layouts.eraseAll,
    mediaInUse: null,
    downloads: [
      jsonPart('layouts.json', msg('Your layouts and their zones.'), (businessId) =>
        layouts.list({ businessId }),
      ),
    ],
    routes: { Layouts: (api) => addLayoutRoutes(api, layouts) },
    sockets: (sockets) => serveEditors(sockets, { ...dependencies, layouts }),
    async beforeFeedRemoval(businessId, feedId) {
      const [layout, ...others] = await layouts.namesUsing(businessId, { feedId });
      if (layout === undefined) return;
      throw new Refusal(
        'in-use',
        msg(
          '{others, plural, =0 {The layout “{layout}” plays this feed. Give its zone another one first.} other {The layout “{layout}” and # more play this feed. Give their zones another one first.}}',
          { layout, others: others.length },
        ),
      );
    },
  };
}
