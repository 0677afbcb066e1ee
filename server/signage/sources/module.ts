import type { Screens } from '#server/fleet/screens/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { DESCRIPTORS, sourceIdOf } from '#shared/content/content.ts';
import { msg } from '#shared/core/message.ts';
import { createSourceLimits } from './limits.ts';
import { addSourceRoutes } from './routes.ts';
import { createSources, type Sources } from './service.ts';
import { serveDisplays, serveEditors } from './socket.ts';

interface Dependencies extends Platform {
  businesses: Businesses;
  feeds: Feeds;
  layouts: Layouts;
  screens: Screens;
}

export function sourcesModule(dependencies: Dependencies): Module<{ sources: Sources }> {
  const sources = createSources(dependencies);
  const limits = createSourceLimits(sources, dependencies);
  const context = { ...dependencies, sources, limits };
  return {
    services: { sources },
    collections: { sources: 'erased' },
    eraseBusiness: sources.eraseAll,
    mediaInUse: null,
    downloads: [
      jsonPart('sources.json', msg('Your calendars and news sources.'), (businessId) =>
        sources.list(businessId),
      ),
    ],
    routes: { Sources: (api) => addSourceRoutes(api, context) },
    sockets(sockets) {
      serveEditors(sockets, context);
      serveDisplays(sockets, context);
    },
    chores: [{ name: 'read sources', everyMs: 1000, run: sources.startDue }],
    onStop: sources.stop,
    async beforeContentSaved({ by, feedId }, content, old) {
      const [sourceId, kind] = [sourceIdOf(content), DESCRIPTORS[content.type].source];
      const isKept = old?.type === content.type && sourceIdOf(old) === sourceId;
      if (!sourceId || !kind || isKept) return;
      await limits.requireUsable(by, sourceId, feedId);
      await sources.hold(by.businessId, sourceId, kind, feedId);
    },
    async beforeLayoutSaved(businessId, { strip }) {
      if (strip?.sourceId) await sources.hold(businessId, strip.sourceId, 'news');
    },
  };
}
