// The busy business's screens and pages. They parse nothing, so as to leave the processor to the server.
import { once } from 'node:events';
import pLimit from 'p-limit';
import { WebSocket } from 'ws';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import type { Seeded } from './seed.ts';

const CONNECTING_AT_ONCE = 20;
const PATIENCE_MS = 60_000;
const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40', '42'];

export interface Device {
  /** The names of the events that it has been sent since this was last cleared. */
  heard: Set<string>;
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
  lifetime: Lifetime,
): Promise<Device> {
  const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(address, {
    headers: cookie ? { cookie } : {},
    skipUTF8Validation: true,
  });
  lifetime.onEnd(async () => socket.terminate());
  const namespace = cookie ? `${EDITOR_NAMESPACE},` : '';
  const heard = new Set<string>();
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

  const signal = AbortSignal.timeout(PATIENCE_MS);
  while (!Object.keys(topics).every((topic) => heard.has(`${topic}-changed`)))
    await once(socket, 'message', { signal });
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
  const connectAll = (visits: Visit[]): Promise<Device[]> =>
    Promise.all(visits.map((visit) => inTurn(() => connect(url, visit, lifetime))));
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
    kiosks: await connectAll(seeded.kioskTokens.map(screen)),
    displays: await connectAll(seeded.displayTokens.map(screen)),
    pages: await connectAll(pages.map((topics) => ({ auth: { feeds: false }, cookie, topics }))),
  };
}
