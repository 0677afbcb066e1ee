import type { Channel, Connection, IdentifyEditor } from '#server/platform/live/sockets.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import type { Accounts } from './service.ts';
import type { SessionCookies } from './session-middleware.ts';
import type { Sessions } from './sessions.ts';

const roomOf = (sessionId: string): string => `session:${sessionId}`;

interface EditorSessions {
  identifyEditor: IdentifyEditor;
  /** Disconnects each editor's socket when its session ends. */
  disconnectWhenEnded: (editors: Channel<EventsToEditor>) => void;
}

export function createEditorSessions(
  accounts: Accounts,
  sessions: Sessions,
  cookies: SessionCookies,
): EditorSessions {
  const sessionIdOf = (socket: Connection<EventsToEditor>): string | undefined =>
    cookies.sessionIdIn(socket.handshake.headers.cookie);

  // Read afresh each time, because a socket outlives the moment at which it was let in.
  async function identify(socket: Connection<EventsToEditor>): Promise<Member | undefined> {
    const sessionId = sessionIdOf(socket);
    const pass = sessionId && (await sessions.passOf(sessionId));
    return pass ? accounts.signIns.resume(pass) : undefined;
  }

  async function checkAgain(socket: Connection<EventsToEditor>): Promise<void> {
    const member = await identify(socket).catch(() => undefined);
    if (!member) socket.conn.close();
  }

  return {
    identifyEditor: identify,
    disconnectWhenEnded(editors) {
      editors.on('connection', (socket) => void socket.join(roomOf(sessionIdOf(socket) ?? '')));
      sessions.events.on('ended', (sessionId) => editors.in(roomOf(sessionId)).disconnectSockets());
      sessions.events.on('uncertain', () =>
        editors.sockets.forEach((each) => void checkAgain(each)),
      );
    },
  };
}
