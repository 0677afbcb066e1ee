import { io, type Socket } from 'socket.io-client';
import { keepConnected } from '#client/lib/socket.ts';
import type {
  DisplayAuth,
  EventsFromDisplay,
  EventsToDisplay,
  Reply,
} from '#shared/protocol/events.ts';
import type { RefusalBody } from '#shared/protocol/refusal.ts';
import { nextLinkState, type Fault, type LinkEvent, type LinkState } from './link-state.ts';
import { readSnapshot } from './read-snapshot.ts';
import type { ServerClock } from './server-clock.ts';

const CLOCK_TIMEOUT_MS = 2000;
const CLOCK_INTERVAL_MS = 10 * 60_000;

/** Follows a business's feed and the server's clock for as long as the page is open. */
export function openLink(
  auth: DisplayAuth,
  clock: ServerClock,
  onChange: (state: LinkState) => void,
): void {
  const socket: Socket<EventsToDisplay, EventsFromDisplay> = io({
    auth,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
  });
  let state: LinkState = { status: 'loading' };
  let firstClockReading: Promise<void> | undefined;

  function dispatch(event: LinkEvent): void {
    state = nextLinkState(state, event);
    // The first feed waits for the time, since the device's own date may put the wrong item on.
    void Promise.resolve(firstClockReading).then(() => onChange(state));
  }

  async function readServerTime(): Promise<number> {
    const asking = socket.timeout(CLOCK_TIMEOUT_MS).emitWithAck('read-clock', {});
    const reply = (await asking) as Reply<{ now: number }>;
    if ('error' in reply) throw new Error(reply.error.message);
    return reply.result.now;
  }

  socket.on('connect', () => {
    const reading = clock.synchronise(readServerTime);
    firstClockReading ??= reading;
    dispatch({ kind: 'connected' });
  });
  socket.on('feed-changed', (payload) => {
    const feed = readSnapshot(payload);
    dispatch(feed ? { kind: 'received', feed } : { kind: 'failed', fault: 'feed-not-loaded' });
  });
  socket.on('connect_error', (error) => dispatch({ kind: 'failed', fault: faultOf(error) }));
  socket.on('disconnect', () => dispatch({ kind: 'failed', fault: 'feed-not-loaded' }));

  keepConnected(socket);
  setInterval(() => {
    if (socket.connected) void clock.synchronise(readServerTime);
  }, CLOCK_INTERVAL_MS);
}

function faultOf({ data }: Error & { data?: RefusalBody }): Fault {
  const code = data?.code;
  const isAboutName = code === 'business-not-found' || code === 'business-name-required';
  return isAboutName ? code : 'feed-not-loaded';
}
