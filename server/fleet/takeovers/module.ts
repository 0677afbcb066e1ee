import type { Shops } from '#server/fleet/shops/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { servePublicTakeovers } from './display-socket.ts';
import { addTakeoverRoutes } from './routes.ts';
import { createTakeovers, type Takeovers } from './service.ts';

interface Dependencies extends Platform {
  businesses: Businesses;
  shops: Shops;
  feeds: Feeds;
}

export function takeoversModule(dependencies: Dependencies): Module<{ takeovers: Takeovers }> {
  const takeovers = createTakeovers(dependencies);
  return {
    services: { takeovers },
    collections: { takeovers: 'erased' },
    eraseBusiness: takeovers.eraseAll,
    mediaInUse: null,
    downloads: [],
    routes: { Takeovers: (api) => addTakeoverRoutes(api, takeovers) },
    sockets: (sockets) => servePublicTakeovers(sockets, { ...dependencies, takeovers }),
  };
}
