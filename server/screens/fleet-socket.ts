import type { EventsToEditor } from '#shared/protocol/events.ts';
import { createCoalescer, type Coalescer } from '../platform/coalesce.ts';
import type { Log } from '../platform/log.ts';
import { batchingPauseMs } from '../presence/service.ts';
import { businessesIn, businessRoom } from '../transport/rooms.ts';
import type { Channel } from '../transport/sockets.ts';
import type { Fleets } from './fleets.ts';

/** Sends a business's editors its whole fleet: one event for any number of changes. */
export function serveFleets(
  editors: Channel<EventsToEditor>,
  { fleets, log }: { fleets: Fleets; log: Log },
): Coalescer & { requestAll: () => void } {
  const coalescer = createCoalescer(async (businessId) => {
    if (!editors.adapter.rooms.has(businessRoom(businessId))) return 0;
    const fleet = await fleets.read(businessId);
    editors.to(businessRoom(businessId)).emit('fleet-changed', fleet);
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
