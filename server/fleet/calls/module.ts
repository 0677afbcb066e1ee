import type { Presence } from '#server/fleet/presence/service.ts';
import type { Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { QUEUES_COLLECTION } from './model.ts';
import { addCallRoutes } from './routes.ts';
import { createCalls } from './service.ts';
import { serveCalls } from './socket.ts';

interface Dependencies extends Platform {
  shops: Shops;
  screens: Screens;
  presence: Presence;
}

export function callsModule(dependencies: Dependencies): Module {
  const calls = createCalls(dependencies);
  return {
    services: {},
    collections: { [QUEUES_COLLECTION]: 'erased' },
    eraseBusiness: calls.erase,
    afterShopRemoval: calls.erase,
    mediaInUse: null,
    downloads: [],
    routes: { Calls: (api) => addCallRoutes(api, calls, dependencies.shops) },
    sockets: (sockets) => serveCalls(sockets, { ...dependencies, calls }),
  };
}
