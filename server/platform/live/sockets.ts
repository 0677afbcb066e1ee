import { EventEmitter } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { Refusal } from '#shared/core/refusal.ts';
import type { Member, Permission } from '#shared/identity/permissions.ts';
import {
  CONNECTION_TEST_NAMESPACE,
  type EventsToTester,
} from '#shared/protocol/connection-test.ts';
import { CUSTOMER_NAMESPACE } from '#shared/protocol/customers.ts';
import type { CustomerTopics, EventsToCustomer } from '#shared/protocol/customers.ts';
import { EDITOR_NAMESPACE, type EditorTopics } from '#shared/protocol/events.ts';
import type { DisplayTopics, EventsToDisplay, EventsToEditor } from '#shared/protocol/events.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';
import type { Changes } from '../db/change-stream.ts';
import { MAX_JSON_BYTES } from '../http/api.ts';
import { isOwnOrigin } from '../http/origin.ts';
import { authorise, isAllowed, type Care } from '../http/refuse.ts';
import type { Log } from '../runtime/log.ts';
import type { Channel, ConnectedScreen, Connection, Incoming, Outgoing } from './channel.ts';
import { limitConnections, type Wire } from './connection-limits.ts';
import { Engine } from './engine.ts';
import { createTopics, type Topics } from './topics.ts';
import { refusalFor } from './channel.ts';

export { answer, type Channel, type Connection } from './channel.ts';

export type IdentifyEditor = (socket: Connection<EventsToEditor>) => Promise<Member | undefined>;

/** For an event or a topic, what `keepsToLimits` is for a route. */
export const KEEPS_TO_LIMITS: Care = { keepsToLimits: true };

/** Makes an event's `identify`, which refuses a member who lacks the permission. */
export function editorWho(
  identifyEditor: IdentifyEditor,
  may: Permission,
  care?: Care,
): (socket: Connection<EventsToEditor>) => Promise<Member> {
  return async (socket) => authorise(await identifyEditor(socket), may, care);
}

/** The member at a new connection, if they have the permission. */
export async function editorIf(
  identifyEditor: IdentifyEditor,
  may: Permission,
  socket: Connection<EventsToEditor>,
  care?: Care,
): Promise<Member | undefined> {
  // Checked again, since a sign-out during the handshake found no socket to disconnect.
  const member = await identifyEditor(socket);
  if (!member) throw new Refusal('unauthenticated');
  return isAllowed(member, may, care) ? member : undefined;
}

/** Refuses a display that is not a paired screen. */
export function identifyScreen({ data }: Connection<EventsToDisplay>): ConnectedScreen {
  if (!data.screen) throw new Refusal('screen-token-invalid');
  return data.screen;
}

/** Displays share a namespace. One that brings a token is judged by that alone. */
export function claimsToBeScreen(socket: Connection<EventsToDisplay>): boolean {
  return 'screenToken' in socket.handshake.auth;
}

interface Placement {
  businessId: string;
  shopId: string;
  role: ScreenRole;
}

export interface Sockets {
  /** After each setup that a paired screen is sent, so that a shop's topics can have it follow. */
  placements: EventEmitter<{ placed: [socket: Connection<EventsToDisplay>, place: Placement] }>;
  displays: Channel<EventsToDisplay>;
  editors: Channel<EventsToEditor>;
  customers: Channel<EventsToCustomer>;
  testers: Channel<EventsToTester>;
  displayTopic: Topics<EventsToDisplay, DisplayTopics>['declare'];
  editorTopic: Topics<EventsToEditor, EditorTopics>['declare'];
  customerTopic: Topics<EventsToCustomer, CustomerTopics>['declare'];
  /** Of all topics. Each holds a value in memory. */
  countRooms: () => number;
  close: () => void;
}

export function createSockets(
  server: HttpServer,
  publicUrl: string | undefined,
  changes: Changes,
  log: Log,
): Sockets {
  const engine = new Engine({
    maxHttpBufferSize: MAX_JSON_BYTES,
    // The `cors` option does not apply to WebSockets.
    allowRequest: (request, decide) => {
      const isOwn = isOwnOrigin(request, publicUrl);
      decide(isOwn ? undefined : 'foreign-origin', isOwn);
    },
  });
  engine.attach(server, { path: '/socket.io' });
  const io = new Server<Incoming, EventsToDisplay>({ serveClient: false }).bind(engine);
  const displays: Sockets['displays'] = io.of('/');
  const editors: Sockets['editors'] = io.of(EDITOR_NAMESPACE);
  const customers: Sockets['customers'] = io.of(CUSTOMER_NAMESPACE);
  // Topics keep their own rooms, so the one that Socket.IO makes for each display is of no use.
  displays.on('connection', ({ id }) => displays.adapter.delAll(id));

  const editorWires = new WeakSet<Wire>();
  editors.on('connection', ({ conn }) => editorWires.add(conn));
  limitConnections(engine, (wire) => editorWires.has(wire));

  const displayTopics = createTopics<EventsToDisplay, DisplayTopics>(displays, log);
  const editorTopics = createTopics<EventsToEditor, EditorTopics>(editors, log);
  const customerTopics = createTopics<EventsToCustomer, CustomerTopics>(customers, log);
  const allTopics = [displayTopics, editorTopics, customerTopics];
  for (const { refreshAll } of allTopics) changes.onOpen(refreshAll);

  return {
    placements: new EventEmitter(),
    displays,
    displayTopic: displayTopics.declare,
    editorTopic: editorTopics.declare,
    customerTopic: customerTopics.declare,
    editors,
    customers,
    testers: io.of(CONNECTION_TEST_NAMESPACE),
    countRooms: () => allTopics.reduce((sum, { countRooms }) => sum + countRooms(), 0),
    close() {
      for (const { stop } of allTopics) stop();
      // Closing the transport, unlike a disconnect, is something that every client retries after.
      engine.close();
    },
  };
}

/** Runs a check on each new connection. A `Refusal` from it reaches the client as `error.data`. */
export function checkConnections<Events extends Outgoing>(
  channel: Channel<Events>,
  log: Log,
  check: (socket: Connection<Events>) => Promise<unknown>,
): void {
  channel.use((socket, next) => {
    check(socket).then(
      () => next(),
      (error: unknown) => {
        const data = refusalFor(socket, error, log);
        next(Object.assign(new Error(data.message), { data }));
      },
    );
  });
}
