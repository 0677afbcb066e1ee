import { z } from 'zod';
import { businessKey } from '#shared/business/name.ts';
import { DISPLAY_PROTOCOL, type EventsToDisplay } from '#shared/protocol/events.ts';
import { parse, refuseAs } from '#shared/protocol/parse.ts';
import type { Log } from '../platform/log.ts';
import { businessRoom } from '../transport/rooms.ts';
import { admit, answer, claimsToBeScreen, greet } from '../transport/sockets.ts';
import type { Channel, Connection } from '../transport/sockets.ts';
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

const nameOf = (socket: Connection<EventsToDisplay>): string =>
  parse(authSchema, socket.handshake.auth).business;

export function serveDisplays(displays: Channel<EventsToDisplay>, feeds: Feeds, log: Log): void {
  admit(displays, log, async (socket) => {
    parse(versionSchema, socket.handshake.auth);
    if (!claimsToBeScreen(socket)) await feeds.findPublic(nameOf(socket));
  });

  // Join, then read: a change between the two is heard twice, never missed.
  greet(displays, log, async (socket) => {
    if (claimsToBeScreen(socket)) return;
    const key = businessKey(nameOf(socket));
    await socket.join(businessRoom(key));
    socket.emit('feed-changed', await feeds.findPublic(key));
  });

  answer(displays, log, { event: 'read-clock', request: z.unknown(), identify: () => {} }, () => ({
    now: Date.now(),
  }));
}
