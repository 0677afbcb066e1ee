import type { Presence } from '#server/fleet/presence/service.ts';
import type { Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { createPatterns } from './patterns.ts';
import { addWallRoutes, type ScreenLimits } from './routes.ts';
import { createWalls, type Walls } from './service.ts';
import { serveWalls } from './socket.ts';

interface Dependencies extends Platform {
  shops: Shops;
  feeds: Feeds;
  layouts: Layouts;
  screens: Screens;
  screenLimits: ScreenLimits;
  presence: Presence;
}

export function wallsModule(dependencies: Dependencies): Module<{ walls: Walls }> {
  const walls = createWalls(dependencies);
  const patterns = createPatterns(dependencies.screens);
  return {
    services: { walls },
    // All of it is on the screens' records, and goes with them.
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    routes: { Walls: (api) => addWallRoutes(api, { ...dependencies, walls, patterns }) },
    sockets: (sockets) => serveWalls(sockets, dependencies),
  };
}
