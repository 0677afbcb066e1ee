import type { Presence } from '#server/fleet/presence/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { createFleets, type Fleets } from './fleets.ts';
import { createScreenLimits, type ScreenLimits } from './limits.ts';
import { serveLayoutFeeds } from './layout-feeds-socket.ts';
import { serveLayoutUses } from './layout-uses-socket.ts';
import { serveLooks } from './look-socket.ts';
import { serveMenus } from './menu-socket.ts';
import { addPairingRoutes } from './pairing-routes.ts';
import { addScreenRoutes } from './routes.ts';
import { serveScreens } from './screen-socket.ts';
import { createScreens, type Screens } from './service.ts';
import { serveSetups } from './setup-socket.ts';
import { toDownloaded } from './views.ts';

interface Dependencies extends Platform {
  businesses: Businesses;
  shops: Shops;
  catalogues: Catalogues;
  feeds: Feeds;
  layouts: Layouts;
  presence: Presence;
  takeovers: Takeovers;
}

export function screensModule(
  dependencies: Dependencies,
): Module<{ screens: Screens; fleets: Fleets; screenLimits: ScreenLimits }> {
  const screens = createScreens(dependencies);
  const fleets = createFleets({ ...dependencies, screens });
  const screenLimits = createScreenLimits({ ...dependencies, screens });
  const context = { ...dependencies, screens, fleets, screenLimits };
  return {
    services: { screens, fleets, screenLimits },
    collections: { screens: 'erased', pairings: 'no-business-data' },
    eraseBusiness: screens.eraseAll,
    // Screens play on until they are erased.
    isErasedFirst: true,
    mediaInUse: null,
    downloads: [
      jsonPart('screens.json', msg('Your screens, and what each one plays.'), async (businessId) =>
        (await screens.list(businessId)).map(toDownloaded),
      ),
    ],
    routes: {
      Screens: (api) => addScreenRoutes(api, context),
      Pairing: (api) => addPairingRoutes(api, context),
    },
    sockets(sockets) {
      serveScreens(sockets, context);
      serveSetups(sockets, { ...context, followLook: serveLooks(sockets, context) });
      serveLayoutFeeds(sockets, context);
      serveMenus(sockets, context);
      serveLayoutUses(sockets, context);
    },
    async beforeShopRemoval(businessId, shopId) {
      if (!(await screens.hasAny(businessId, { shopId }))) return;
      throw new Refusal('in-use', msg('This shop still has screens. Move or remove them first.'));
    },
    async beforeFeedRemoval(businessId, feedId) {
      if (!(await screens.hasAny(businessId, { feedId, layoutId: null }))) return;
      throw new Refusal(
        'in-use',
        msg('Screens are playing this feed. Give them another one first.'),
      );
    },
    afterFeedRemoval: screens.forgetFeed,
    async beforeLayoutRemoval(businessId, layoutId) {
      const [first, ...others] = await screens.list(businessId, { layoutId });
      if (!first) return;
      throw new Refusal(
        'in-use',
        msg(
          '{others, plural, =0 {The screen “{screen}” has this layout. Give it a feed or another layout first.} other {The screen “{screen}” and # more have this layout. Give them a feed or another layout first.}}',
          { screen: first.name, others: others.length },
        ),
      );
    },
  };
}
