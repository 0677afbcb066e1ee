import { z } from 'zod';
import type { Presence } from '#server/fleet/presence/service.ts';
import { checkConnections, answer, claimsToBeScreen } from '#server/platform/live/sockets.ts';
import type { Channel, Connection } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse, refuseAs } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { EventsToDisplay } from '#shared/protocol/events.ts';
import { screenReportSchema } from '#shared/screens/report.ts';
import type { Screens } from './service.ts';

const authSchema = z.object({
  screenToken: z.custom<string>(
    (token) => typeof token === 'string',
    refuseAs('screen-token-invalid'),
  ),
});
const claimSchema = z.object({ commandId: idSchema, pageId: idSchema });

type Socket = Connection<EventsToDisplay>;

interface Dependencies {
  screens: Screens;
  presence: Presence;
  log: Log;
}

interface ConnectedScreen {
  businessId: string;
  screenId: string;
  tokenHash?: string;
}

export interface ScreenSockets {
  identifyScreen: (socket: Socket) => ConnectedScreen;
  /** Serves the displays that come with a token. */
  serveScreens: (displays: Channel<EventsToDisplay>) => void;
}

export function createScreenSockets({ screens, presence, log }: Dependencies): ScreenSockets {
  const screensBySocket = new WeakMap<Socket, ConnectedScreen>();

  function identify(socket: Socket): ConnectedScreen {
    const screen = screensBySocket.get(socket);
    if (!screen) throw new Refusal('screen-token-invalid');
    return screen;
  }

  function serveScreens(displays: Channel<EventsToDisplay>): void {
    checkConnections(displays, log, async (socket) => {
      if (!claimsToBeScreen(socket)) return;
      const { screenToken } = parse(authSchema, socket.handshake.auth);
      const { _id: screenId, businessId, tokenHash } = await screens.authenticate(screenToken);
      screensBySocket.set(socket, { businessId, screenId, tokenHash });
    });

    function onDisconnect(this: Socket): void {
      presence.attendance.leave(identify(this));
    }

    displays.on('connection', (socket) => {
      const screen = screensBySocket.get(socket);
      if (!screen) return;
      // Engine.IO would keep the HTTP request for as long as the connection, and a screen needs none.
      Object.assign(socket.conn, { request: null });
      presence.attendance.arrive(screen);
      socket.on('disconnect', onDisconnect);
    });

    answer(
      displays,
      log,
      { event: 'report', request: screenReportSchema, identify },
      (report, screen, socket) => {
        if (socket.connected) presence.attendance.report(screen, report);
        return true;
      },
    );

    answer(
      displays,
      log,
      { event: 'claim-command', request: claimSchema, identify },
      (claim, screen) => screens.claimCommand(screen.screenId, claim.commandId, claim.pageId),
    );
  }

  return { identifyScreen: identify, serveScreens };
}
