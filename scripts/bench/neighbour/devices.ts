// The busy business's screens and pages. They parse nothing, so as to leave the processor to the server.
import { once, setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { WebSocket } from 'ws';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import type { Seeded } from './seed.ts';

const CONNECTING_AT_ONCE = 20;
/** For all of them together. */
const PATIENCE_MS = 45_000;
const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40', '42'];

export interface Device {
  /** The names of the events that it has been sent since this was last cleared. */
  heard: Set<string>;
  /** It was sent all that it follows in time, and has not been cut off since. */
  isConnected: () => boolean;
}

interface Visit {
  auth: object;
  cookie?: string;
  /** Each with its request. */
  topics: Record<string, object>;
}

async function connect(
  url: string,
  { auth, cookie, topics }: Visit,
  signal: AbortSignal,
  lifetime: Lifetime,
): Promise<Device> {
  const heard = new Set<string>();
  if (signal.aborted) return { heard, isConnected: () => false };
  const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(address, {
    headers: cookie ? { cookie } : {},
    skipUTF8Validation: true,
  });
  lifetime.onEnd(async () => socket.terminate());
  const namespace = cookie ? `${EDITOR_NAMESPACE},` : '';
  // It closes after an error, which is what counts.
  socket.on('error', () => undefined);
  socket.on('message', (message: Buffer) => {
    const head = message.toString('latin1', 0, 50);
    if (head === PING) socket.send(PONG);
    else if (head.startsWith(OPEN))
      socket.send(CONNECT + namespace + JSON.stringify({ ...auth, patches: true }));
    else if (head.startsWith(EVENT)) heard.add(head.split('"')[1] ?? '');
    else if (head.startsWith(CONNECT))
      for (const [id, [topic, request]] of Object.entries(topics).entries())
        socket.send(`${EVENT}${namespace}${id}${JSON.stringify([`follow-${topic}`, request])}`);
  });

  try {
    while (!Object.keys(topics).every((topic) => heard.has(`${topic}-changed`)))
      await once(socket, 'message', { signal });
  } catch {
    socket.terminate();
  }
  return { heard, isConnected: () => socket.readyState === WebSocket.OPEN };
}

export type Devices = Record<'kiosks' | 'displays' | 'pages', Device[]>;

export async function connectDevices(
  url: string,
  seeded: Seeded,
  lifetime: Lifetime,
): Promise<Devices> {
  const { cookie, feedIds, shopIds } = seeded;
  const inTurn = pLimit(CONNECTING_AT_ONCE);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  setMaxListeners(CONNECTING_AT_ONCE, signal);
  const connectAll = (visits: Visit[]): Promise<Device[]> =>
    Promise.all(visits.map((visit) => inTurn(() => connect(url, visit, signal, lifetime))));
  const screen = (screenToken: string): Visit => ({ auth: { screenToken }, topics: { menu: {} } });
  const editing = (feedId: string): Visit['topics'] => ({
    'feed-list': {},
    'open-feed': { feedId },
    receipts: { feedId },
  });
  const pages: Visit['topics'][] = [
    editing(feedIds.news),
    editing(feedIds.largest),
    { catalogue: {} },
    { survey: { page: 0 } },
    { orders: { shopId: shopIds[0] }, menu: { shopId: shopIds[0] } },
  ];
  return {
    pages: await connectAll(pages.map((topics) => ({ auth: { feeds: false }, cookie, topics }))),
    kiosks: await connectAll(seeded.kioskTokens.map(screen)),
    displays: await connectAll(seeded.displayTokens.map(screen)),
  };
}
