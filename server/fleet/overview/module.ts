import type { Alerts } from '#server/fleet/alerts/service.ts';
import type { Presence } from '#server/fleet/presence/service.ts';
import type { Fleets, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { serveFleets } from './socket.ts';

interface Dependencies extends Platform {
  shops: Shops;
  presence: Presence;
  takeovers: Takeovers;
  screens: Screens;
  fleets: Fleets;
  alerts: Alerts;
}

/** Keeps a business's editors up to date on its screens, shops, takeovers and alerts. */
export function overviewModule(dependencies: Dependencies): Module {
  const { screens, shops, takeovers, presence, alerts } = dependencies;
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    sockets({ editors }) {
      const { request, requestAll, stop } = serveFleets(editors, dependencies);
      screens.events.on('changed', request).on('uncertain', requestAll);
      shops.events.on('changed', request);
      takeovers.events.on('changed', request);
      presence.events.on('changed', request);
      alerts.events.on('changed', request);
      return stop;
    },
  };
}
