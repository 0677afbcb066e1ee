import { z } from 'zod';
import type { EventsToDisplay } from '#shared/protocol/events.ts';
import { idSchema } from '#shared/protocol/id.ts';
import { parse, refuseAs } from '#shared/protocol/parse.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { screenReportSchema } from '#shared/screens/report.ts';
import type { Log } from '../platform/log.ts';
import type { Attendance, Presence } from '../presence/service.ts';
import { admit, answer, claimsToBeScreen } from '../transport/sockets.ts';
import type { Channel, Connection, IdentifyScreen } from '../transport/sockets.ts';
import type { ConnectedScreen, Dispatch } from './dispatch-socket.ts';
import type { Screens } from './service.ts';

const authSchema = z.object({
  screenToken: z.custom<string>(
    (token) => typeof token === 'string',
    refuseAs('screen-token-invalid'),
  ),
});
const claimSchema = z.object({ commandId: idSchema, pageId: idSchema });

type Socket = Connection<EventsToDisplay>;
type Admitted = ConnectedScreen & { attendance?: Attendance };

interface Dependencies {
  screens: Screens;
  presence: Presence;
  dispatch: Dispatch;
  log: Log;
}

/** Serves the displays that come with a token, and returns the way to ask which screen one is. */
export function serveScreens(
  displays: Channel<EventsToDisplay>,
  dependencies: Dependencies,
): IdentifyScreen {
  const { screens, presence, dispatch, log } = dependencies;
  const admitted = new WeakMap<Socket, Admitted>();

  function identify(socket: Socket): Admitted {
    const screen = admitted.get(socket);
    if (!screen) throw new Refusal('screen-token-invalid');
    return screen;
  }

  admit(displays, log, async (socket) => {
    if (!claimsToBeScreen(socket)) return;
    const { screenToken } = parse(authSchema, socket.handshake.auth);
    const { _id: screenId, businessId, tokenHash } = await screens.authenticate(screenToken);
    admitted.set(socket, { socket, businessId, screenId, tokenHash });
  });

  displays.on('connection', (socket) => {
    const screen = admitted.get(socket);
    if (!screen) return;
    screen.attendance = presence.attend(screen.businessId, screen.screenId);
    dispatch.add(screen);
    socket.once('disconnect', () => {
      screen.attendance?.leave();
      dispatch.remove(screen);
    });
  });

  answer(
    displays,
    log,
    { event: 'report', request: screenReportSchema, identify },
    (report, screen) => {
      screen.attendance?.report(report);
      return true;
    },
  );

  answer(
    displays,
    log,
    { event: 'claim-command', request: claimSchema, identify },
    (claim, screen) => screens.claimCommand(screen.screenId, claim.commandId, claim.pageId),
  );

  return identify;
}
