import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { eventually } from '#server/testing/eventually.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { createLog } from '../runtime/log.ts';
import { createTopics } from './topics.ts';

let server, url, topics, menus, stored, reads, sockets;
/** Each may be replaced by a promise, to hold the step back. */
let beforeAnswer, afterRead;

beforeEach(async () => {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  url = `http://127.0.0.1:${http.address().port}`;
  server = new Server(http);
  stored = { north: { price: 1 }, south: { price: 1 } };
  [reads, sockets, beforeAnswer, afterRead] = [[], [], undefined, undefined];
  topics = createTopics(server.of('/'), createLog('silent'));
  menus = topics.declare({
    name: 'menu',
    async onRequest(_socket, { shopId }) {
      await beforeAnswer;
      return { shopId };
    },
    dependsOn: ({ shopId }) => [shopId],
    async read({ shopId }) {
      const menu = stored[shopId];
      reads.push(shopId);
      await afterRead;
      if (menu instanceof Error) throw menu;
      return menu;
    },
    isPatched: true,
  });
});

afterEach(async () => {
  sockets.forEach((socket) => socket.close());
  topics.stop();
  await server.close();
});

function connect(auth = {}) {
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  sockets.push(socket);
  const heard = [];
  socket.onAny((...message) => heard.push(message));
  /** Resolves when all that the server has sent so far has come. */
  const flush = () => socket.emitWithAck('unfollow', { topic: 'none' });
  return { socket, heard, flush };
}

async function follow(shopId, auth) {
  const client = connect(auth);
  client.socket.emit('follow-menu', { shopId });
  await eventually(() => expect(client.heard).toHaveLength(1));
  return client;
}

function gate() {
  let open;
  const promise = new Promise((resolve) => (open = resolve));
  return [promise, open];
}

const whole = (price, ...sequence) => ['menu-changed', { price }, ...sequence];
const patch = (price, sequence) => [
  'menu-patched',
  { fields: [['price', { set: price }]] },
  sequence,
];

test('a change is read once for its room, and sent whole or as a patch as each has asked', async () => {
  const [plain, patched] = [await follow('north'), await follow('north', { patches: true })];
  const elsewhere = await follow('south');
  stored.north = { price: 2 };
  menus.refresh('north');

  await eventually(() => expect(patched.heard).toEqual([whole(1, 0), patch(2, 1)]));
  await Promise.all([plain.flush(), elsewhere.flush()]);
  expect([plain.heard, elsewhere.heard]).toEqual([[whole(1), whole(2)], [whole(1)]]);
  expect(reads).toEqual(['north', 'south', 'north']);
});

test('an update needs no read, an equal value is not sent, and asking again brings it whole', async () => {
  const { socket, heard } = await follow('north', { patches: true });
  for (const price of [2, 2, 3]) menus.update('north', () => ({ price }));
  socket.emit('follow-menu', { shopId: 'north' });
  await eventually(() =>
    expect(heard).toEqual([whole(1, 0), patch(2, 1), patch(3, 2), whole(3, 2)]),
  );
  expect(reads).toEqual(['north']);
});

test('a slow read never undoes an update that overtook it', async () => {
  const { heard, flush } = await follow('north');
  const [held, release] = gate();
  afterRead = held;
  menus.refresh('north');
  stored.north = { price: 2 };
  menus.update('north', () => stored.north);
  release();

  await eventually(() => expect(reads).toHaveLength(3));
  await flush();
  expect(heard).toEqual([whole(1), whole(2)]);
});

test('a change during the first read is not missed', async () => {
  const [held, release] = gate();
  afterRead = held;
  const { socket, heard } = connect();
  await socket.emitWithAck('follow-menu', { shopId: 'north' });
  stored.north = { price: 2 };
  menus.update('north', () => stored.north);
  release();
  await eventually(() => expect(heard.at(-1)).toEqual(whole(2)));
});

test('a room lasts until its last follower has disconnected', async () => {
  const [first, second] = [await follow('north'), await follow('north')];
  first.socket.close();
  await eventually(() => expect(server.of('/').sockets.size).toBe(1));
  expect(topics.countRooms()).toBe(1);
  second.socket.close();
  await eventually(() => expect(topics.countRooms()).toBe(0));
});

test('a room is forgotten when its last follower moves on or unfollows', async () => {
  const { socket, heard } = await follow('north', { patches: true });
  socket.emit('follow-menu', { shopId: 'south' });
  await eventually(() => expect(heard).toHaveLength(2));
  expect(menus.valueOf({ shopId: 'north' })).toBeUndefined();

  await socket.emitWithAck('unfollow', { topic: 'menu' });
  expect(topics.countRooms()).toBe(0);
  topics.refreshAll();
  menus.refresh('south');
  expect(reads).toEqual(['north', 'south']);
});

test('unfollowing cancels a request that is still being checked', async () => {
  const [held, release] = gate();
  beforeAnswer = held;
  const { socket } = connect();
  const answered = socket.emitWithAck('follow-menu', { shopId: 'north' });
  await socket.emitWithAck('unfollow', { topic: 'menu' });
  release();
  await answered;
  expect(reads).toEqual([]);
});

test('a topic that comes unasked cannot be left', async () => {
  const setups = topics.declare({
    name: 'screen',
    onConnect: () => ({ id: 'window' }),
    dependsOn: ({ id }) => [id],
    read: async () => 'first',
  });
  const { socket, heard } = connect();
  await eventually(() => expect(heard).toHaveLength(1));
  await socket.emitWithAck('unfollow', { topic: 'screen' });
  setups.update('window', () => 'second');
  await eventually(() => expect(heard.at(-1)).toEqual(['screen-changed', 'second']));
});

test('a read that fails is tried again, and one that refuses drops the followers', async () => {
  const { socket, heard } = await follow('north');
  stored.north = new Refusal('unavailable');
  menus.refresh('north');
  stored.north = { price: 2 };
  await eventually(() => expect(heard.at(-1)).toEqual(whole(2)));

  stored.north = new Refusal('shop-not-found');
  menus.refresh('north');
  await eventually(() => expect(socket.connected).toBe(false));
});
