import { z } from 'zod';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { businessRoom } from '#server/platform/live/rooms.ts';
import { checkConnections, answer, claimsToBeScreen } from '#server/platform/live/sockets.ts';
import type { Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { parse, refuseAs } from '#shared/core/parse.ts';
import { DISPLAY_PROTOCOL } from '#shared/protocol/events.ts';
import type { Feeds } from './service.ts';

const versionSchema = z.object({
  protocol: z
    .unknown()
    .refine((version) => version === DISPLAY_PROTOCOL, refuseAs('protocol-unsupported'))
    .optional(),
});

export function serveDisplays({ displays, feedRooms }: Sockets, feeds: Feeds, log: Log): void {
  checkConnections(displays, log, async (socket) => {
    parse(versionSchema, socket.handshake.auth);
    if (claimsToBeScreen(socket)) return;
    const key = businessKeyOf(socket);
    // The room is emptied when its feed stops being public.
    if (feedRooms.snapshotOf(businessRoom(key))) return;
    // Rooms, menus and takeovers all go by this from here on.
    socket.handshake.auth.business = await feeds.findPublicKey(key);
  });

  displays.on('connection', (socket) => {
    if (claimsToBeScreen(socket)) return;
    const key = businessKeyOf(socket);
    feedRooms.enter(socket, businessRoom(key), () => feeds.findPublicByKey(key));
  });

  answer(displays, log, { event: 'read-clock', request: z.unknown(), identify: () => {} }, () => ({
    now: Date.now(),
  }));
}
