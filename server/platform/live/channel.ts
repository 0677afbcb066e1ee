import type { DefaultEventsMap, Namespace, Socket } from 'socket.io';
import type { z } from 'zod';
import { parse } from '#shared/core/parse.ts';
import type { EventsToTester } from '#shared/protocol/connection-test.ts';
import type { EventsToCustomer } from '#shared/protocol/customers.ts';
import type { EventsToDisplay, EventsToEditor, Reply } from '#shared/protocol/events.ts';
import { toRefusal } from '../http/refuse.ts';
import type { Log } from '../runtime/log.ts';
import { translateTo } from '../runtime/languages.ts';
import { type RefusalBody } from '#shared/core/refusal.ts';

/** What arrives is untyped until a schema has read it. */
export type Incoming = Record<string, (...args: unknown[]) => void>;
export type Outgoing = EventsToDisplay | EventsToEditor | EventsToCustomer | EventsToTester;

export type ConnectedScreen = { businessId: string; screenId: string; tokenHash?: string };

type Data = { screen?: ConnectedScreen };

export type Channel<Events extends Outgoing> = Namespace<Incoming, Events, DefaultEventsMap, Data>;
export type Connection<Events extends Outgoing> = Socket<Incoming, Events, DefaultEventsMap, Data>;

interface EventSpec<Events extends Outgoing, Request, Caller> {
  event: string;
  request: z.ZodType<Request>;
  identify: (socket: Connection<Events>) => Promise<Caller> | Caller;
}

/** The caller's network address, as Express gives a request's behind that many proxies. */
export function addressOf({ handshake }: Connection<Outgoing>, proxies: number): string {
  const forwarded = String(handshake.headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const hops = [handshake.address, ...forwarded.toReversed()];
  return hops[Math.min(proxies, hops.length - 1)] ?? handshake.address;
}

/** An error in the language that the socket asked for. */
export function refusalFor<Events extends Outgoing>(
  { handshake }: Connection<Events>,
  error: unknown,
  log: Log,
): RefusalBody {
  const locale: unknown = handshake.auth.locale;
  return toRefusal(error, log).toBody(translateTo(typeof locale === 'string' ? locale : 'en'));
}

type Answerers<Events extends Outgoing> = Map<
  string,
  (socket: Connection<Events>, args: unknown[]) => void
>;

const answerersByChannel = new WeakMap<object, unknown>();

/** By event. Sockets share one listener for them all, since a table for each socket adds up. */
export function answerersOf<Events extends Outgoing>(channel: Channel<Events>): Answerers<Events> {
  const known = answerersByChannel.get(channel) as Answerers<Events> | undefined;
  if (known) return known;

  const answerers: Answerers<Events> = new Map();
  answerersByChannel.set(channel, answerers);
  function listener(this: Connection<Events>, event: string, ...args: unknown[]): void {
    if (this.connected) answerers.get(event)?.(this, args);
  }
  channel.on('connection', (socket) => socket.onAny(listener));
  return answerers;
}

/** Answers an event with what the handler returns, or with the refusal that it throws. */
export function answer<Events extends Outgoing, Request, Caller>(
  channel: Channel<Events>,
  log: Log,
  spec: EventSpec<Events, Request, Caller>,
  handle: (request: Request, caller: Caller, socket: Connection<Events>) => unknown,
): void {
  async function replyTo(socket: Connection<Events>, payload: unknown): Promise<Reply<unknown>> {
    try {
      const caller = await spec.identify(socket);
      return { result: await handle(parse(spec.request, payload), caller, socket) };
    } catch (error) {
      return { error: refusalFor(socket, error, log) };
    }
  }

  answerersOf(channel).set(spec.event, (socket, args) => {
    const acknowledge = args.at(-1);
    void replyTo(socket, args[0]).then((reply) => {
      if (typeof acknowledge === 'function') Reflect.apply(acknowledge, undefined, [reply]);
    });
  });
}
