import { z } from 'zod';
import { businessKey } from '#shared/business/name.ts';
import { DISPLAY_PROTOCOL, type EventsToDisplay } from '#shared/protocol/events.ts';
import { parse, refuseAs } from '#shared/protocol/parse.ts';
import type { Log } from '../platform/log.ts';
import { businessRoom } from '../transport/rooms.ts';
import { admit, answer, claimsToBeScreen } from '../transport/sockets.ts';
import type { Connection, Sockets } from '../transport/sockets.ts';
import type { Feeds } from './service.ts';

const MAX_NAME_UNITS = 1000;

const versionSchema = z.object({
  protocol: z
    .unknown()
    .refine((version) => version === DISPLAY_PROTOCOL, refuseAs('protocol-unsupported'))
    .optional(),
});

const authSchema = z.object({
  business: z
    .string('The business name must be text.')
    .max(MAX_NAME_UNITS, 'The business name is too long.')
    .default('')
    .refine((name) => name.trim() !== '', refuseAs('business-name-required')),
});

const keyOf = (socket: Connection<EventsToDisplay>): string =>
  businessKey(parse(authSchema, socket.handshake.auth).business);

export function serveDisplays({ displays, feedRooms }: Sockets, feeds: Feeds, log: Log): void {
  admit(displays, log, async (socket) => {
    parse(versionSchema, socket.handshake.auth);
    if (claimsToBeScreen(socket)) return;
    const key = keyOf(socket);
    // The room is emptied when its feed stops being public.
    if (!feedRooms.snapshotOf(businessRoom(key))) await feeds.findPublicByKey(key);
  });

  displays.on('connection', (socket) => {
    if (claimsToBeScreen(socket)) return;
    const key = keyOf(socket);
    feedRooms.enter(socket, businessRoom(key), () => feeds.findPublicByKey(key));
  });

  answer(displays, log, { event: 'read-clock', request: z.unknown(), identify: () => {} }, () => ({
    now: Date.now(),
  }));
}
