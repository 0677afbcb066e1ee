import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, firstShop } from '#server/testing/shop.ts';
import {
  connectDisplay,
  connectEditor,
  connectMember,
  connectScreen,
} from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';

const HOUR = 3_600_000;
let server, full, owner, pie, businessId;

// The second server finds its disk full, so each move that it makes shows that moves still work.
beforeAll(async () => {
  const MONGODB_URI = newDatabaseUri();
  server = await startServer({ MONGODB_URI });
  full = await startServer({ MONGODB_URI, DISK_RESERVE_MB: '1000000000' });
  owner = await signUp(server.url, { timeZone: NOON_ZONE });
  pie = await addProduct(owner);
  ({ businessId } = await server.db.collection('shops').findOne());
});
afterAll(() => Promise.all([server.close(), full.close()]));

async function openShop(fields = {}) {
  const { id: shopId } = await addShop(owner, fields);
  const kiosk = await addKiosk(owner, { shopId });
  const lines = [{ productId: pie.id, quantity: 1 }];
  const place = async () => (await kiosk.order(lines)).body;
  return { shopId, kiosk, lines, place };
}

function move({ id }, from, status, { on = full, key = randomUUID(), as = owner } = {}) {
  const client = createClient(on.url, as.cookie);
  return client.request('PATCH', `/api/orders/${id}`, { from, status }, { 'idempotency-key': key });
}

/** Stores orders as `[number, status, time]`, each on its day in UTC. */
function seed(shopId, orders) {
  const records = orders.map(([number, status, time]) => {
    const placedAt = new Date(time);
    const day = placedAt.toISOString().slice(0, 10);
    const priced = {
      lines: [],
      totalCents: 0,
      isEstimate: false,
      currency: { code: 'USD', locale: 'en-US' },
    };
    const times = { day, placedAt, movedAt: placedAt, readyAt: null, isSummarised: true };
    return { _id: randomUUID(), businessId, shopId, number, status, ...priced, ...times };
  });
  return server.db.collection('orders').insertMany(records);
}

async function follow({ socket }, topic, request = {}) {
  const heard = [];
  socket.on(`${topic}-changed`, (snapshot) => heard.push(snapshot));
  expect(await socket.emitWithAck(`follow-${topic}`, request)).toEqual({ result: true });
  return heard;
}

const numbersOf = ({ orders }) => orders.map(({ number }) => number);

test('the counter and the pickup screen follow their own shop’s orders, on any server', async () => {
  const [{ shopId, place }, other] = [await openShop(), await openShop()];
  const { token } = await addScreen(owner, { role: 'pickup', shopId });
  const queues = await follow(await connectEditor(owner), 'orders', { shopId });
  const boards = await follow(await connectScreen(full.url, token), 'pickup');
  await eventually(() => expect(boards).toEqual([{ preparing: [], ready: [] }]));

  await other.place();
  const [first, second, third] = [await place(), await place(), await place()];
  await move(first, 'new', 'cancelled');
  await move(second, 'new', 'ready');
  await eventually(() => expect(boards.at(-1)).toEqual({ preparing: [3], ready: [2] }));
  await eventually(() =>
    expect(queues.at(-1).orders).toMatchObject([
      { id: second.id, status: 'ready' },
      third,
      { id: first.id, status: 'cancelled', movedFrom: 'new' },
    ]),
  );
});

test('no plain display is told numbers, and only the business its orders', async () => {
  const { shopId, kiosk, place } = await openShop();
  const order = await place();
  for (const { token } of [kiosk, await addScreen(owner)]) {
    const { socket } = await connectScreen(server.url, token);
    expect((await socket.emitWithAck('follow-pickup', {})).error.code).toBe('forbidden');
  }
  const visitor = await connectDisplay(server.url, owner.key);
  expect(await visitor.socket.emitWithAck('follow-pickup', {})).toHaveProperty('error');

  const stranger = await signUp(server.url);
  const { socket } = await connectEditor(stranger);
  expect((await socket.emitWithAck('follow-orders', { shopId })).error.code).toBe('shop-not-found');
  expect((await move(order, 'new', 'ready', { as: stranger })).status).toBe(404);
  expect((await stranger.request('GET', `/api/orders?shopId=${shopId}`)).status).toBe(404);
  expect(await stranger.ok('GET', '/api/orders')).toEqual({ orders: [], next: null });
});

test('someone who works in one shop lists, follows and moves only its orders', async () => {
  const [own, other] = [await openShop(), await openShop()];
  const [mine, theirs] = [await own.place(), await other.place()];
  const clerk = await addStaff(owner, 'counter', own.shopId);
  const otherPath = `/api/orders?shopId=${other.shopId}`;

  expect((await clerk.ok('GET', '/api/orders')).orders).toEqual([mine]);
  expect((await clerk.request('GET', otherPath)).status).toBe(403);
  expect((await move(theirs, 'new', 'ready', { as: clerk })).status).toBe(403);
  expect((await owner.ok('GET', otherPath)).orders).toEqual([theirs]);

  const queues = await follow(await connectMember(clerk), 'orders', { shopId: own.shopId });
  await move(mine, 'new', 'ready', { as: clerk });
  await eventually(() => expect(queues.at(-1).orders).toMatchObject([{ status: 'ready' }]));
});

test('of two people who act at once, one wins and the other is told what happened', async () => {
  const { place } = await openShop();
  const orders = await Promise.all(Array.from({ length: 10 }, place));
  const race = (order, one, other) =>
    Promise.all([move(order, 'new', one, { on: server }), move(order, 'new', other)]);

  for (const order of orders.slice(1)) {
    const replies = await race(order, 'ready', 'cancelled');
    const [won, lost] = replies.toSorted((one, other) => one.status - other.status);
    const message = `Order ${order.number} is already ${won.body.status}.`;
    expect([won.status, lost.body.error]).toEqual([200, { code: 'order-moved', message }]);
  }
  const agreed = await race(orders[0], 'preparing', 'preparing');
  expect(new Set(agreed.map(({ body }) => body.wasAlready))).toEqual(new Set([true, false]));
});

test('a resent move changes nothing, even after it was undone', async () => {
  const order = await (await openShop()).place();
  const { body } = await move(order, 'new', 'ready', { key: 'tap' });
  expect((await move(order, 'new', 'ready', { key: 'tap' })).body).toEqual(body);
  expect((await move(order, 'new', 'ready')).body).toEqual({ ...body, wasAlready: true });

  await move(order, 'ready', 'new');
  expect((await move(order, 'new', 'ready', { key: 'tap' })).body.status).toBe('new');
});

test('the time at which an order was ready survives slips, and is never made up', async () => {
  const order = await (await openShop()).place();
  const readyAt = async (from, status) => (await move(order, from, status)).body.readyAt;

  const { body: collected } = await move(order, 'new', 'collected');
  expect(collected).toMatchObject({ readyAt: null, collectedAt: expect.any(String) });
  expect(await readyAt('collected', 'new')).toBeNull();
  const slip = await readyAt('new', 'ready');
  expect(await readyAt('ready', 'preparing')).toBeNull();
  const real = await readyAt('preparing', 'ready');
  expect(Date.parse(real)).toBeGreaterThan(Date.parse(slip));
  for (const finished of ['collected', 'cancelled']) {
    expect(await readyAt('ready', finished)).toBe(real);
    expect(await readyAt(finished, 'ready')).toBe(real);
  }
});

test('a move has the order counted again for sales', async () => {
  const order = await (await openShop()).place();
  const stored = server.db.collection('orders');
  await stored.updateOne({ _id: order.id }, { $set: { isSummarised: true } });
  await move(order, 'new', 'cancelled');
  expect(await stored.findOne({ _id: order.id })).not.toHaveProperty('isSummarised');
});

test('bad moves and queries are refused with the reason, and so is an order on a full disk', async () => {
  const { kiosk, lines, place } = await openShop();
  const order = await place();
  const reasonOf = async (reply) => (await reply).body.error.message;
  expect(await reasonOf(move(order, undefined, 'ready'))).toMatch(/status that you saw/);
  expect(await reasonOf(move(order, 'new', 'eaten'))).toMatch(/must be one of new, /);
  expect(await reasonOf(move(order, 'new', 'new'))).toMatch(/must differ/);
  expect(await reasonOf(owner.request('GET', '/api/orders?limit=501'))).toMatch(/1 to 500/);
  expect(await reasonOf(owner.request('GET', '/api/orders?cursor=x'))).toMatch(/earlier reply/);
  expect(await reasonOf(kiosk.order(lines, { url: full.url }))).toMatch(/disk is full/);
});

test('pages hold each order once, newest first, through ties and new arrivals', async () => {
  const { shopId, place } = await openShop();
  const time = Date.now() - 30 * HOUR;
  const statuses = ['new', 'collected', 'ready'];
  await seed(
    shopId,
    Array.from({ length: 9 }, (_, index) => [index + 1, statuses[index % 3], time + (index >> 2)]),
  );
  const path = `/api/orders?shopId=${shopId}&limit=3`;

  let page = await owner.ok('GET', path);
  const seen = [...page.orders];
  while (page.next) {
    await place();
    page = await owner.ok('GET', `${path}&cursor=${page.next}`);
    seen.push(...page.orders);
  }
  expect(seen.map(({ placedAt }) => Date.parse(placedAt) - time)).toEqual([
    2, 1, 1, 1, 1, 0, 0, 0, 0,
  ]);
  expect(new Set(numbersOf({ orders: seen })).size).toBe(9);
});

test('an order outlasts midnight on the pickup screen, until it is old or its number is reused', async () => {
  const { shopId } = await openShop({ timeZone: 'UTC' });
  const midnight = Date.parse('2026-03-02T00:00Z');
  const { queueOf, pickupOf } = server.services.orders;
  const boardAt = (hours) => pickupOf(businessId, shopId, midnight + hours * HOUR);
  await seed(shopId, [
    [1, 'ready', midnight - 9 * HOUR],
    [2, 'ready', midnight - 2000],
    [3, 'preparing', midnight - 1000],
  ]);
  expect(await boardAt(-0.0001)).toEqual({ preparing: [3], ready: [1, 2] });
  expect(await boardAt(0)).toEqual({ preparing: [3], ready: [2] });

  await seed(shopId, [
    [1, 'collected', midnight + 1000],
    [2, 'new', midnight + 2000],
  ]);
  expect(await boardAt(1)).toEqual({ preparing: [3, 2], ready: [] });
  expect(await boardAt(2)).toEqual({ preparing: [2], ready: [] });

  expect(numbersOf(await queueOf(businessId, shopId, midnight + 60 * HOUR))).toEqual([
    1, 2, 3, 2, 1,
  ]);
  expect(numbersOf(await queueOf(businessId, shopId, midnight + 73 * HOUR))).toEqual([1, 2, 3, 2]);
});

test('an open order stays at the counter however old, and off the pickup screen', async () => {
  const { shopId, place } = await openShop();
  await seed(shopId, [[1, 'ready', Date.parse('2020-03-02T12:00Z')]]);
  const { queueOf, pickupOf } = server.services.orders;
  expect(await pickupOf(businessId, shopId)).toEqual({ preparing: [], ready: [] });

  const todays = await place();
  const { orders } = await queueOf(businessId, shopId);
  expect(orders).toMatchObject([{ number: 1, day: '2020-03-02' }, todays]);
  await move(orders[0], 'ready', 'cancelled', { on: server });
  expect((await queueOf(businessId, shopId)).orders).toMatchObject([
    todays,
    { status: 'cancelled' },
  ]);
  await eventually(async () =>
    expect(JSON.stringify(await owner.ok('GET', '/api/history'))).toContain(
      'order 1 of 2 Mar 2020',
    ),
  );
});

test('a shop cannot be removed while it has an open order', async () => {
  const { shopId, kiosk, place } = await openShop();
  const order = await place();
  await owner.ok('DELETE', `/api/screens/${kiosk.id}`);
  const remove = () => owner.request('DELETE', `/api/shops/${shopId}`);
  expect((await remove()).body.error.message).toMatch(/still has open orders/);
  await move(order, 'new', 'collected');
  expect((await remove()).status).toBe(200);
});

test('a long history is not read: the queue is bounded, and every query keeps to an index', async () => {
  const { id: shopId } = await firstShop(owner);
  const kiosk = await addKiosk(owner);
  const start = Date.now() - 49 * HOUR;
  const statuses = ['new', 'collected', 'ready', 'cancelled'];
  await seed(
    shopId,
    Array.from({ length: 4000 }, (_, index) => [index + 1, statuses[index % 4], start + index]),
  );
  const { queueOf, pickupOf } = server.services.orders;

  await server.db.command({ profile: 2 });
  const queue = await queueOf(businessId, shopId);
  await pickupOf(businessId, shopId);
  for (const filter of ['', `shopId=${shopId}`]) {
    await owner.ok('GET', `/api/orders?${filter}`);
    await owner.ok('GET', `/api/orders?${filter}&cursor=${start + 2000}.a`);
  }
  await move((await kiosk.order([{ productId: pie.id, quantity: 1 }])).body, 'new', 'ready');
  await server.db.command({ profile: 0 });

  expect(queue.hasMore).toBe(true);
  expect(queue.orders).toHaveLength(210);
  expect(numbersOf(queue).slice(198, 202)).toEqual([3997, 3999, 4000, 3998]);
  const ns = `${server.db.databaseName}.orders`;
  const queries = await server.db
    .collection('system.profile')
    .find({ ns, keysExamined: { $exists: true } })
    .toArray();
  expect(queries.length).toBeGreaterThan(10);
  const wasteful = queries.filter((each) => Math.max(each.keysExamined, each.docsExamined) > 220);
  expect(wasteful.map(({ command }) => command)).toEqual([]);
});
