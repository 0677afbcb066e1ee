import type { Alerts } from '#server/fleet/alerts/service.ts';
import type { Presence } from '#server/fleet/presence/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import type { IdentifyScreen, Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { createDispatch } from './dispatch-socket.ts';
import { serveFleets } from './fleet-socket.ts';
import type { Fleets } from './fleets.ts';
import { serveScreens } from './screen-socket.ts';
import type { Screens } from './service.ts';

interface Dependencies {
  screens: Screens;
  fleets: Fleets;
  shops: Shops;
  feeds: Feeds;
  takeovers: Takeovers;
  presence: Presence;
  alerts: Alerts;
  log: Log;
}

/** Carries each change to the screens that it concerns, and to their business's editors. */
export function connectScreens(
  sockets: Sockets,
  dependencies: Dependencies,
): { identifyScreen: IdentifyScreen; stop: () => void } {
  const { screens, shops, takeovers, presence, alerts } = dependencies;
  const dispatch = createDispatch(sockets, dependencies);
  const toEditors = serveFleets(sockets.editors, dependencies);

  function tellBoth(businessId: string, screenId?: string): void {
    dispatch.review(businessId, screenId);
    toEditors.request(businessId);
  }

  screens.events.on('changed', tellBoth);
  shops.events.on('changed', tellBoth);
  takeovers.events.on('changed', tellBoth);
  presence.events.on('changed', toEditors.request);
  alerts.events.on('changed', toEditors.request);
  screens.events.on('uncertain', () => {
    dispatch.reviewAll();
    toEditors.requestAll();
  });

  return {
    identifyScreen: serveScreens(sockets.displays, { ...dependencies, dispatch }),
    stop() {
      dispatch.stop();
      toEditors.stop();
    },
  };
}
