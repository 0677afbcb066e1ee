import type { Namespace, Socket } from 'socket.io';
import type { EventsToTester } from '#shared/protocol/connection-test.ts';
import type { EventsToDisplay, EventsToEditor } from '#shared/protocol/events.ts';

/** What arrives is untyped until a schema has read it. */
export type Incoming = Record<string, (...args: unknown[]) => void>;
export type Outgoing = EventsToDisplay | EventsToEditor | EventsToTester;

export type Channel<Events extends Outgoing> = Namespace<Incoming, Events>;
export type Connection<Events extends Outgoing> = Socket<Incoming, Events>;
