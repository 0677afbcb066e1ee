import type { Alerts } from '#server/fleet/alerts/service.ts';
import { batchingPauseMs } from '#server/fleet/presence/service.ts';
import type { Fleets } from '#server/fleet/screens/service.ts';
import { createCoalescer, type Coalescer } from '#server/platform/db/coalesce.ts';
import { businessesIn, businessRoom, screenManagersRoom } from '#server/platform/live/rooms.ts';
import type { Channel } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import type { Fleet } from '#shared/screens/screen.ts';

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
export function serveFleets(
  editors: Channel<EventsToEditor>,
  { fleets, alerts, log }: { fleets: Fleets; alerts: Alerts; log: Log },
): Coalescer & { requestAll: () => void } {
  const coalescer = createCoalescer(async (businessId) => {
    if (!editors.adapter.rooms.has(businessRoom(businessId))) return 0;
    const [fleet, recent] = await Promise.all([fleets.read(businessId), alerts.list(businessId)]);
    const [everyone, managers] = [businessRoom(businessId), screenManagersRoom(businessId)];
    const sizeOf = (room: string): number => editors.adapter.rooms.get(room)?.size ?? 0;
    editors.to(managers).emit('fleet-changed', { ...fleet, alerts: recent });
    if (sizeOf(everyone) > sizeOf(managers))
      editors.to(everyone).except(managers).emit('fleet-changed', receiptsView(fleet));
    return batchingPauseMs(fleet.screens.length) / 2;
  }, log);

  editors.adapter.on('join-room', (room: string) =>
    businessesIn([room]).forEach(coalescer.request),
  );

  return {
    ...coalescer,
    requestAll: () => businessesIn(editors.adapter.rooms.keys()).forEach(coalescer.request),
  };
}
