import { randomUUID } from 'node:crypto';
import { afterEach } from '@jest/globals';
import { io } from 'socket.io-client';
import { CUSTOMER_NAMESPACE } from '#shared/protocol/customers.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';

const open = new Set<ReturnType<typeof io>>();

afterEach(() => {
  open.forEach((socket) => socket.close());
  open.clear();
});

/** Resolves once the first feed has come. Rejects with the refusal, if there is one. */
async function connect(url, options, readyOn = 'feed-changed') {
  const socket = io(url, { transports: ['websocket'], forceNew: true, ...options });
  open.add(socket);
  const heard = [];
  socket.onAny((event, payload) => heard.push({ event, payload }));
  const feeds = [];
  const media = [];
  socket.on('media-changed', (changed) => media.push(changed));
  socket.on('feed-changed', (feed) => feeds.push(feed));
  const [setups, fleets] = [[], []];
  socket.on('screen-changed', (setup) => setups.push(setup));
  socket.on('fleet-changed', (fleet) => fleets.push(fleet));

  await new Promise((resolve, reject) => {
    socket.once(readyOn, resolve);
    socket.once('connect_error', (error) => reject(error.data ?? error));
  });
  return {
    socket,
    heard,
    feeds,
    media,
    fleets,
    setup: () => setups.at(-1),
    titles: () => feeds.at(-1).items.map((item) => item.content.title),
  };
}

export const connectDisplay = (url, business, options = {}) =>
  connect(url, { auth: { business }, ...options });

export const connectScreen = (url, screenToken, options = {}) =>
  connect(url, { auth: { screenToken }, ...options });

export const connectCustomer = (url, options = {}) =>
  connect(url + CUSTOMER_NAMESPACE, { auth: { patches: true }, ...options }, 'connect');

/** For any role: counter staff are sent no feed to wait for. */
export const connectMember = ({ url, cookie }, auth = {}) =>
  connect(url + EDITOR_NAMESPACE, { auth, extraHeaders: { cookie } }, 'connect');

export async function connectEditor({ url, cookie }, headers = {}, auth = {}) {
  const editor = await connect(
    url + EDITOR_NAMESPACE,
    { auth, extraHeaders: { cookie, ...headers } },
    'patches' in auth ? 'feeds-changed' : 'feed-changed',
  );
  const apply = (feedId, operation) =>
    editor.socket.emitWithAck('apply-operation', {
      feedId,
      operation: { id: randomUUID(), ...operation },
    });
  return { ...editor, apply };
}
