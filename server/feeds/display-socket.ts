import { z } from 'zod';
import { DISPLAY_PROTOCOL } from '#shared/protocol/events.ts';
import { parse, refuseAs } from '#shared/protocol/parse.ts';
import type { Log } from '../platform/log.ts';
import { businessKeyOf } from '../transport/anonymous.ts';
import { businessRoom } from '../transport/rooms.ts';
import { admit, answer, claimsToBeScreen } from '../transport/sockets.ts';
import type { Sockets } from '../transport/sockets.ts';
import type { Feeds } from './service.ts';

const versionSchema = z.object({
  protocol: z
    .unknown()
    .refine((version) => version === DISPLAY_PROTOCOL, refuseAs('protocol-unsupported'))
    .optional(),
});

export function serveDisplays({ displays, feedRooms }: Sockets, feeds: Feeds, log: Log): void {
  admit(displays, log, async (socket) => {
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
