import { isDeepStrictEqual } from 'node:util';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Channel, Connection, IdentifyEditor } from '#server/platform/live/sockets.ts';
import { reachOf, type Member } from '#shared/identity/permissions.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import type { Accounts } from './service.ts';
import type { SessionCookies } from './session-middleware.ts';
import type { Pass, Sessions } from './sessions.ts';

const roomOf = (sessionId: string): string => `session:${sessionId}`;
const userRoomOf = (userId: string): string => `user:${userId}`;

interface EditorSessions {
  identifyEditor: IdentifyEditor;
  /** Disconnects each editor's socket when its session ends, or their limits change. */
  disconnectWhenEnded: (editors: Channel<EventsToEditor>) => void;
}

interface Dependencies {
  accounts: Accounts;
  businesses: Businesses;
  sessions: Sessions;
  cookies: SessionCookies;
}

export function createEditorSessions(dependencies: Dependencies): EditorSessions {
  const { accounts, businesses, sessions, cookies } = dependencies;
  /** The limits under which each socket joined its topics. */
  const admitted = new WeakMap<Connection<EventsToEditor>, string>();
  const lastPasses = new WeakMap<Connection<EventsToEditor>, Pass>();
  const sessionIdOf = (socket: Connection<EventsToEditor>): string | undefined =>
    cookies.sessionIdIn(socket.handshake.headers.cookie);

  function resume(socket: Connection<EventsToEditor>, pass: Pass): Promise<Member | undefined> {
    // Joining comes before reading, so a change of limits between the two is never missed.
    if (socket.connected) void socket.join(userRoomOf(pass.userId));
    return accounts.signIns.resume(pass);
  }

  // Read afresh each time, because a socket outlives the moment at which it was let in.
  async function identify(socket: Connection<EventsToEditor>): Promise<Member | undefined> {
    const sessionId = sessionIdOf(socket);
    const lastPass = lastPasses.get(socket);
    // Every edit waits for this, and a session seldom changes, so its user is read alongside it.
    const [pass, likely] = await Promise.all([
      sessionId && sessions.passOf(sessionId),
      lastPass && resume(socket, lastPass),
    ]);
    if (!pass) return undefined;
    lastPasses.set(socket, pass);
    const member = isDeepStrictEqual(pass, lastPass) ? likely : await resume(socket, pass);
    if (!member) return undefined;
    const reach = JSON.stringify(reachOf(member));
    // A client reconnects after this, and joins the topics that it now may.
    if ((admitted.get(socket) ?? reach) !== reach) socket.conn.close();
    admitted.set(socket, reach);
    return member;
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
      businesses.jobs.on('changed', (userId) => {
        for (const id of editors.adapter.rooms.get(userRoomOf(userId)) ?? []) {
          const socket = editors.sockets.get(id);
          if (socket) void checkAgain(socket);
        }
      });
      sessions.events.on('uncertain', () =>
        editors.sockets.forEach((each) => void checkAgain(each)),
      );
    },
  };
}
