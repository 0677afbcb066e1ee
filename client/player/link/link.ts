import { io, type Socket } from 'socket.io-client';
import { createRetry, within } from '#client/data/retry.ts';
import { hearTopic } from '#client/data/follow.ts';
import { keepConnected, TRANSPORTS } from '#client/data/socket.ts';
import type { RefusalBody } from '#shared/core/refusal.ts';
import {
  DISPLAY_PROTOCOL,
  type DisplayAuth,
  type EventsFromDisplay,
  type EventsToDisplay,
  type Reply,
} from '#shared/protocol/events.ts';
import { CLOCK_INTERVAL_MS, type ClockReply } from '#shared/screens/pace.ts';
import type { ServerClock } from '../clock/server-clock.ts';
import { ignore } from '../guards.ts';
import {
  isWithdrawn,
  nextLinkState,
  type Fault,
  type LinkEvent,
  type LinkState,
} from './link-state.ts';
import { readSnapshot, type Snapshot } from './read-snapshot.ts';

const ANSWER_MS = 10_000;
const CLOCK_TIMEOUT_MS = 2000;
/** How long the server and the store each wait for the other, at the start. */
const HEAD_START_MS = 2000;

interface LinkOptions {
  /** The page's own by default. */
  origin?: string;
  auth: DisplayAuth;
  clock: ServerClock;
  /** Played if the server fails, or is slow, to send its own. */
  storedFeed: Promise<Snapshot | undefined>;
  /** The first feed waits for this, as it does for the server's time. */
  whenLookIsReady?: () => Promise<unknown>;
  onChange: (state: LinkState) => void;
  onConnect: () => void;
  /** The server may have another build: it has refused this one, or has just been reached. */
  onOutdated: () => void;
}

export type DisplaySocket = Socket<EventsToDisplay, EventsFromDisplay>;

export interface Link {
  socket: DisplaySocket;
  /** Sets the clock by the server's. False if the server did not answer. */
  synchronise: () => Promise<boolean>;
  close: () => void;
}

type Question = 'read-clock' | 'log-plays' | 'claim-command';

/** Rejects at once while offline, so that the socket never piles up questions. */
export async function ask<Result, Event extends Question>(
  socket: DisplaySocket,
  event: Event,
  request: Parameters<EventsFromDisplay[Event]>[0],
  timeoutMs = ANSWER_MS,
): Promise<Reply<Result>> {
  if (!socket.connected) throw new Error('The server is not connected.');
  // Socket.IO's types cannot pair a generic event with its request.
  const asking = socket.timeout(timeoutMs).emitWithAck(event as 'log-plays', request as never);
  return (await asking) as Reply<Result>;
}

/** Follows a feed and the server's clock until it is closed. */
export function openLink(options: LinkOptions): Link {
  const { auth, clock, storedFeed, whenLookIsReady, onChange, onConnect, onOutdated } = options;
  const socket: DisplaySocket = io(options.origin, {
    auth: { ...auth, protocol: DISPLAY_PROTOCOL, patches: true },
    ...TRANSPORTS,
    // A balancer may send the first tries to a dead server. The default of 5 s would then be late.
    reconnectionDelayMax: 3000,
    // A screen that is paired anew must not inherit the closed connection.
    forceNew: true,
  });
  let state: LinkState = { status: 'loading' };
  let published: LinkState = state;
  const clockRetry = createRetry(synchronise, CLOCK_TIMEOUT_MS);
  let firstReadings: Promise<unknown> | undefined;
  let restoring: Promise<void> | undefined;
  let spreadMs = 0;
  let outdating: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;

  function dispatch(event: LinkEvent): void {
    state = nextLinkState(state, event);
    // The first feed waits for the time, since the device's own date may put the wrong item on.
    // A fault waits for the store, which may have something better to show.
    const isFault = state.status === 'failed' && state.fault === 'feed-not-loaded';
    const ready = isFault ? within(HEAD_START_MS, restore()).catch(ignore) : firstReadings;
    void Promise.resolve(ready).then(() => {
      if (!isClosed && published !== state) onChange((published = state));
    });
  }

  function restore(): Promise<void> {
    restoring ??= storedFeed.then((feed) => feed && dispatch({ kind: 'restored', feed }));
    return restoring;
  }

  function refused(code?: RefusalBody['code']): void {
    dispatch({ kind: 'failed', fault: faultOf(code) });
    // What was stored must not come back at a later fault.
    if (isWithdrawn(state)) restoring ??= Promise.resolve();
  }

  async function readServerTime(): Promise<number> {
    const reply: Reply<ClockReply> = await ask(socket, 'read-clock', {}, CLOCK_TIMEOUT_MS);
    if ('error' in reply) throw new Error(reply.error.message);
    ({ spreadMs } = reply.result);
    return reply.result.now;
  }

  async function synchronise(isCheck?: boolean): Promise<boolean> {
    const isSet = await clock.synchronise(readServerTime, isCheck);
    clockRetry.cancel();
    // Until it is set, the schedule runs on a device clock that may be in 1970.
    if (!isSet && socket.connected) clockRetry.later();
    return isSet;
  }

  socket.on('connect', () => {
    // When a server comes back, so do all of its displays at once. Their feeds come first.
    const reading = synchronise(!!firstReadings);
    firstReadings ??= Promise.all([reading, whenLookIsReady?.()]);
    clearTimeout(outdating);
    if (spreadMs) outdating = setTimeout(onOutdated, Math.random() * spreadMs);
    else onOutdated();
    dispatch({ kind: 'connected' });
    onConnect();
  });
  hearTopic(socket, 'feed', (payload) => {
    const feed = readSnapshot(payload);
    dispatch(feed ? { kind: 'received', feed } : { kind: 'failed', fault: 'feed-not-loaded' });
  });
  socket.on('connect_error', ({ data }: Error & { data?: RefusalBody }) => {
    if (data?.code === 'protocol-unsupported') onOutdated();
    refused(data?.code);
  });
  socket.on('feed-withdrawn', refused);
  socket.on('disconnect', () => dispatch({ kind: 'failed', fault: 'feed-not-loaded' }));

  const disconnect = keepConnected(socket);
  setTimeout(() => void restore(), HEAD_START_MS);
  const synchronising = setInterval(() => void synchronise(), CLOCK_INTERVAL_MS);

  function close(): void {
    isClosed = true;
    clearInterval(synchronising);
    clearTimeout(outdating);
    disconnect();
  }

  return { socket, synchronise, close };
}

function faultOf(code?: RefusalBody['code']): Fault {
  const isAboutName = code === 'business-not-found' || code === 'business-name-required';
  return isAboutName || code === 'feed-not-public' ? code : 'feed-not-loaded';
}
