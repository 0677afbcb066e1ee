import { z } from 'zod';
import type { Presence } from '#server/fleet/presence/service.ts';
import { checkConnections, answer, claimsToBeScreen } from '#server/platform/live/sockets.ts';
import { identifyScreen, type Connection, type Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { idSchema } from '#shared/core/id.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { EventsToDisplay } from '#shared/protocol/events.ts';
import { screenReportSchema } from '#shared/screens/report.ts';
import type { Screens } from './service.ts';

const claimSchema = z.object({ commandId: idSchema, pageId: idSchema });

const NO_REQUEST = { headers: {}, query: {}, url: '', time: '' };

/** Serves the displays that come with a token. */
export function serveScreens(
  { displays }: Sockets,
  { screens, presence, log }: { screens: Screens; presence: Presence; log: Log },
): void {
  checkConnections(displays, log, async (socket) => {
    if (!claimsToBeScreen(socket)) return;
    const token: unknown = socket.handshake.auth.screenToken;
    if (typeof token !== 'string') throw new Refusal('screen-token-invalid');
    const { _id: screenId, businessId, tokenHash } = await screens.authenticate(token);
    socket.data = { screen: { businessId, screenId, tokenHash } };
  });

  function onDisconnect(this: Connection<EventsToDisplay>): void {
    presence.attendance.leave(identifyScreen(this));
  }

  displays.on('connection', (socket) => {
    if (!claimsToBeScreen(socket)) return;
    // Socket.IO would keep the request and the token for as long as the connection.
    Object.assign(socket.conn, { request: null });
    Object.assign(socket.handshake, NO_REQUEST);
    socket.handshake.auth.screenToken = '';
    presence.attendance.arrive(identifyScreen(socket));
    socket.on('disconnect', onDisconnect);
  });

  const reports = { event: 'report', request: screenReportSchema, identify: identifyScreen };
  answer(displays, log, reports, (report, screen, socket) => {
    if (socket.connected) presence.attendance.report(screen, report);
    return true;
  });

  const claims = { event: 'claim-command', request: claimSchema, identify: identifyScreen };
  answer(displays, log, claims, ({ commandId, pageId }, { screenId }) =>
    screens.claimCommand(screenId, commandId, pageId),
  );
}
