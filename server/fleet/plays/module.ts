import type { Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { IdentifyScreen } from '#server/platform/live/sockets.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { addPlayRoutes } from './routes.ts';
import { createPlays, type Plays } from './service.ts';
import { receivePlays } from './socket.ts';

interface Dependencies extends Platform {
  shops: Shops;
  screens: Screens;
  identifyScreen: IdentifyScreen;
}

export function playsModule(dependencies: Dependencies): Module<{ plays: Plays }> {
  const plays = createPlays(dependencies);
  return {
    services: { plays },
    collections: { play_batches: 'erased', play_days: 'erased', play_extents: 'erased' },
    eraseBusiness: plays.eraseAll,
    mediaInUse: null,
    routes: { Plays: (api) => addPlayRoutes(api, plays) },
    sockets: ({ displays }) => receivePlays(displays, { ...dependencies, plays }),
  };
}
