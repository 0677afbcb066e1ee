import type { Shops } from '#server/fleet/shops/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import { serveDisplays } from './display-socket.ts';
import { serveEditors } from './editor-socket.ts';
import { addItemRoutes } from './item-routes.ts';
import { addFeedRoutes } from './routes.ts';
import { createFeeds, type Feeds } from './service.ts';

interface Dependencies extends Platform {
  businesses: Businesses;
  shops: Shops;
  media: MediaLibrary;
  catalogues: Catalogues;
}

export function feedsModule(dependencies: Dependencies): Module<{ feeds: Feeds }> {
  const { config } = dependencies;
  const feeds = createFeeds({ ...dependencies, maxItems: config.MAX_FEED_ITEMS });
  const context = { ...dependencies, feeds };
  return {
    services: { feeds },
    collections: { feeds: 'erased' },
    eraseBusiness: feeds.eraseAll,
    mediaInUse: feeds.mediaInUse,
    downloads: feeds.downloads,
    routes: {
      Feeds: (api) => addFeedRoutes(api, context),
      Items: (api) => addItemRoutes(api, feeds),
    },
    sockets(sockets) {
      serveEditors(sockets, context);
      serveDisplays(sockets, context);
      return feeds.keepDerived();
    },
    chores: [{ name: 'refresh feeds', everyMs: 1000, run: feeds.refreshStale }],
    listBoards: feeds.listBoards,
  };
}
