import type { Alerts } from '#server/fleet/alerts/service.ts';
import { batchingPauseMs, type Presence } from '#server/fleet/presence/service.ts';
import type { Fleets, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import { businessesIn, businessRoom, screenManagersRoom } from '#server/platform/live/rooms.ts';
import type { Channel } from '#server/platform/live/sockets.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import type { Fleet } from '#shared/screens/screen.ts';

interface Dependencies extends Platform {
  shops: Shops;
  presence: Presence;
  takeovers: Takeovers;
  screens: Screens;
  fleets: Fleets;
  alerts: Alerts;
}

/** Enough to tell whether an edit has reached each screen. */
function receiptsView({ shops, screens }: Fleet): Fleet {
  return {
    shops,
    screens: screens.map(({ report, ...screen }) => ({
      ...screen,
      report: report && { ...report, lastError: null },
    })),
    takeovers: [],
  };
}

/** Sends a business's editors its whole fleet: one event for any number of changes. */
function serveFleets(editors: Channel<EventsToEditor>, dependencies: Dependencies): () => void {
  const { screens, shops, takeovers, presence, fleets, alerts, log } = dependencies;
  const { request, stop } = createCoalescer(async (businessId) => {
    if (!editors.adapter.rooms.has(businessRoom(businessId))) return 0;
    const [fleet, recent] = await Promise.all([fleets.read(businessId), alerts.list(businessId)]);
    const [everyone, managers] = [businessRoom(businessId), screenManagersRoom(businessId)];
    const sizeOf = (room: string): number => editors.adapter.rooms.get(room)?.size ?? 0;
    editors.to(managers).emit('fleet-changed', { ...fleet, alerts: recent });
    if (sizeOf(everyone) > sizeOf(managers))
      editors.to(everyone).except(managers).emit('fleet-changed', receiptsView(fleet));
    return batchingPauseMs(fleet.screens.length) / 2;
  }, log);

  editors.adapter.on('join-room', (room: string) => businessesIn([room]).forEach(request));
  screens.events.on('changed', request);
  shops.events.on('changed', request);
  takeovers.events.on('changed', request);
  presence.events.on('changed', request);
  alerts.events.on('changed', request);
  screens.events.on('uncertain', () => businessesIn(editors.adapter.rooms.keys()).forEach(request));
  return stop;
}

/** Keeps a business's editors up to date on its screens, shops, takeovers and alerts. */
export function overviewModule(dependencies: Dependencies): Module {
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    sockets: ({ editors }) => serveFleets(editors, dependencies),
  };
}
