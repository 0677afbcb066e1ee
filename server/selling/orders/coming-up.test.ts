import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { connectEditor, connectScreen } from '#server/testing/sockets.ts';
import { DAY_MS, localDateAt, MINUTE_MS } from '#shared/schedule/zone.ts';

const HOUR = 60 * MINUTE_MS;
const dayAt = (instant) => localDateAt(instant, NOON_ZONE);
let server, other, owner, businessId, services;

beforeAll(async () => {
  const MONGODB_URI = newDatabaseUri();
  server = await startServer({ MONGODB_URI });
  other = await startServer({ MONGODB_URI });
  owner = await signUp(server.url, { timeZone: NOON_ZONE });
  ({ businessId } = await server.db.collection('shops').findOne());
  services = server.services.orders;
});
afterAll(() => Promise.all([server.close(), other.close()]));

/** Phone orders from a week ago, as `[number, pickup time, due time, other fields]`. */
async function shopWith(orders) {
  const { id: shopId } = await addShop(owner);
  const records = orders.map(([number, pickupAt, dueAt, fields]) => ({
    _id: randomUUID(),
    businessId,
    shopId,
    number,
    day: dayAt(pickupAt ?? Date.now()),
    status: 'new',
    channel: 'phone',
    name: 'Amira',
    phone: '555 0100',
    email: 'amira@example.com',
    secret: randomUUID(),
    lines: [],
    totalCents: 0,
    isEstimate: false,
    currency: { code: 'USD', locale: 'en-US' },
    placedAt: new Date(Date.now() - 7 * DAY_MS),
    movedAt: new Date(Date.now() - 7 * DAY_MS),
    readyAt: null,
    isSummarised: true,
    ...(pickupAt && { pickupAt: new Date(pickupAt), dueAt: new Date(dueAt) }),
    ...fields,
  }));
  await server.db.collection('orders').insertMany(records);
  return { shopId, ids: records.map(({ _id }) => _id), path: `/api/shops/${shopId}` };
}

async function follow({ socket }, topic, request = {}) {
  const heard = [];
  socket.on(`${topic}-changed`, (snapshot) => heard.push(snapshot));
  expect(await socket.emitWithAck(`follow-${topic}`, request)).toEqual({ result: true });
  await eventually(() => expect(heard).not.toEqual([]));
  return heard;
}

const move = (id, from, status) => owner.ok('PATCH', `/api/orders/${id}`, { from, status });
const numbersOf = ({ orders }) => orders.map(({ number }) => number);
const queueAt = async (shopId, now) => numbersOf(await services.queueOf(businessId, shopId, now));

test('a pre-order joins the queue and the pickup screen by the clock alone, on any server', async () => {
  const now = Date.now();
  const { shopId, ids } = await shopWith([
    [1, now + HOUR, now + 30 * MINUTE_MS],
    [2, now + 90 * DAY_MS, now + 89 * DAY_MS],
  ]);
  const { token } = await addScreen(owner, { role: 'pickup', shopId });
  const editor = await connectEditor(createClient(other.url, owner.cookie));
  const queues = await follow(editor, 'orders', { shopId });
  const boards = await follow(await connectScreen(server.url, token), 'pickup');

  const dueAt = new Date(Date.now() + 500);
  await server.db.collection('orders').updateOne({ _id: ids[0] }, { $set: { dueAt } });
  await eventually(() => expect(queues.map(numbersOf)).toEqual([[], [1]]));
  expect(Date.now()).toBeGreaterThanOrEqual(dueAt.getTime());
  expect(queues[1].orders[0]).toMatchObject({ channel: 'phone', name: 'Amira', phone: '555 0100' });
  expect(JSON.stringify(queues)).not.toMatch(/secret|example\.com/);
  await eventually(() =>
    expect(boards).toEqual([
      { preparing: [], ready: [] },
      { preparing: [1], ready: [] },
    ]),
  );
});

test('starting a pre-order early brings it to the counter but not the pickup screen, and can be undone', async () => {
  const now = Date.now();
  const { shopId, ids, path } = await shopWith([[1, now + 3 * HOUR, now + 2 * HOUR]]);
  expect((await owner.request('DELETE', path)).body.error.message).toMatch(/still has open/);

  const { startedAt } = await move(ids[0], 'new', 'preparing');
  expect(Date.parse(startedAt)).toBeGreaterThanOrEqual(now);
  expect(await move(ids[0], 'preparing', 'ready')).toMatchObject({ startedAt });
  expect(await queueAt(shopId)).toEqual([1]);
  expect((await services.pickupOf(businessId, shopId)).ready).toEqual([]);
  expect((await services.pickupOf(businessId, shopId, now + 2 * HOUR)).ready).toEqual([1]);

  expect(await move(ids[0], 'ready', 'new')).not.toHaveProperty('startedAt');
  expect(await queueAt(shopId)).toEqual([]);
});

test('a long lead time puts no pre-order before those who are waiting, nor tomorrow’s number on show', async () => {
  const now = Date.now();
  const waiting = (minutes) => [null, null, { placedAt: new Date(now - minutes * MINUTE_MS) }];
  const { shopId } = await shopWith([
    [1, now + DAY_MS, now - DAY_MS, { status: 'ready' }],
    [1, now + 3 * HOUR, now - DAY_MS],
    [2, now + 10 * MINUTE_MS, now - 5 * MINUTE_MS],
    [3, ...waiting(8)],
    [4, ...waiting(1)],
  ]);
  expect(await queueAt(shopId, now)).toEqual([3, 2, 4, 1, 1]);
  expect(await services.pickupOf(businessId, shopId, now)).toEqual({
    preparing: [3, 2, 4, 1],
    ready: [],
  });
});

test('a pre-order for just before midnight is still called just after, however old', async () => {
  const midnight = Date.parse(`${dayAt(Date.now())}T00:00Z`);
  const late = { day: new Date(midnight - 1).toISOString().slice(0, 10) };
  const { shopId, path } = await shopWith([[1, midnight - MINUTE_MS, midnight - HOUR, late]]);
  await owner.ok('PATCH', path, { timeZone: 'UTC' });
  const calledAt = async (now) => (await services.pickupOf(businessId, shopId, now)).preparing;
  expect([await calledAt(midnight + HOUR), await calledAt(midnight + 3 * HOUR)]).toEqual([[1], []]);
});

test('a customer’s cancellation stays at the counter until staff take note, however long ago', async () => {
  const cancelled = { status: 'cancelled', isCancelledByCustomer: true };
  const later = Date.now() + DAY_MS;
  const { shopId, ids, path } = await shopWith([
    [1, later, later, cancelled],
    [2, null, null, { ...cancelled, movedAt: new Date() }],
    [3, later, later, { status: 'cancelled' }],
  ]);
  const elsewhere = await shopWith([[1, later, later, cancelled]]);
  const queues = await follow(await connectEditor(owner), 'orders', { shopId });
  const shown = () => queues.at(-1).cancellations.map(({ number }) => number);
  expect(shown()).toEqual([1, 2]);

  const body = { orderIds: [ids[0], ids[2], elsewhere.ids[0]] };
  expect(await owner.ok('POST', `${path}/seen-cancellations`, body)).toEqual({ seenCount: 1 });
  expect(await owner.ok('POST', `${path}/seen-cancellations`, body)).toEqual({ seenCount: 0 });
  await eventually(() => expect(shown()).toEqual([2]));
  await move(ids[1], 'cancelled', 'new');
  await eventually(() => expect(shown()).toEqual([]));
});

test('a day’s totals tell choices and pieces apart, leave out finished orders, and stay live', async () => {
  const line = (name, unit, quantity, fields) => {
    const money = { priceCents: 0, totalCents: 0 };
    return { id: randomUUID(), productId: name, name, unit, quantity, ...money, ...fields };
  };
  const choices = [{ id: 'boned', setId: 'cut', name: 'Boned', priceCents: 0 }];
  const lamb = (quantity, fields) => line('Lamb', 'kg', quantity, fields);
  const pies = line('Pie', 'each', 2);
  const at = Date.now() + DAY_MS;
  const renamed = { placedAt: new Date(), lines: [{ ...pies, name: 'Pork pie' }] };
  const { shopId, ids, path } = await shopWith([
    [1, at + HOUR, at, { lines: [pies, lamb(600, { pieces: 2, note: 'Thick' }), lamb(500)] }],
    [2, at, at, { lines: [lamb(900, { pieces: 3 }), lamb(700, { choices })], status: 'ready' }],
    [3, at, at, { lines: [pies], status: 'cancelled' }],
    [4, at, at, { lines: [pies], status: 'collected' }],
    [5, at, at, renamed],
    [1, at + DAY_MS, at, { lines: [pies] }],
    [1, at - 2 * DAY_MS, at, { lines: [pies] }],
    [1, null, null, { lines: [pies] }],
  ]);
  const date = dayAt(at);
  const day = await owner.ok('GET', `${path}/coming-up/orders?date=${date}`);
  const amounts = (quantity, readyQuantity = 0, noteCount = 0) => ({
    quantity,
    readyQuantity,
    noteCount,
  });
  expect(numbersOf(day)).toEqual([2, 5, 1]);
  expect(day.totals).toEqual([
    {
      productId: 'Lamb',
      name: 'Lamb',
      unit: 'kg',
      ...amounts(2700, 1600, 1),
      kinds: [
        { choices: [], pieces: 5, pieceWeight: 300, ...amounts(1500, 900, 1) },
        { choices: ['Boned'], ...amounts(700, 700) },
        { choices: [], ...amounts(500) },
      ],
    },
    {
      productId: 'Pie',
      name: 'Pork pie',
      unit: 'each',
      ...amounts(4),
      kinds: [{ choices: [], ...amounts(4) }],
    },
  ]);

  const editor = await connectEditor(owner);
  const counts = await follow(editor, 'coming-up', { shopId });
  const days = await follow(editor, 'coming-day', { shopId, date });
  expect(days).toEqual([day]);
  await move(ids[0], 'new', 'cancelled');
  await eventually(() =>
    expect(days.at(-1).totals).toMatchObject([amounts(1600, 1600), amounts(2)]),
  );
  const left = [
    { day: date, orderCount: 2 },
    { day: dayAt(at + DAY_MS), orderCount: 1 },
  ];
  await eventually(() => expect(counts.at(-1).days).toEqual(left));
  expect(await owner.ok('GET', `${path}/coming-up`)).toEqual({ days: left });

  for (const query of ['', 'date=2030-02-30', 'date=0000-01-01', `date=${date}&page=0`])
    expect((await owner.request('GET', `${path}/coming-up/orders?${query}`)).status).toBe(400);
});

test('a queue that fits takes three queries, and reads no order that is not in it', async () => {
  const now = Date.now();
  const { shopId } = await shopWith([
    [1, null, null],
    [2, now - HOUR, now - 2 * HOUR],
    [3, now + HOUR, now - HOUR],
    [4, now + 2 * HOUR, now + HOUR, { status: 'ready' }],
    ...[5, 6, 7].map((number) => [number, now + 2 * HOUR, now + HOUR]),
  ]);
  await server.db.command({ profile: 2 });
  expect(await queueAt(shopId, now)).toEqual([1, 2, 3, 4]);
  await server.db.command({ profile: 0 });
  const ofOrders = { 'command.find': 'orders' };
  const profile = await server.db.collection('system.profile').find(ofOrders).toArray();
  // The chore that summarises sales may read the shop's orders meanwhile, by their numbers.
  const reads = profile.filter(
    ({ command }) => JSON.stringify(command).includes(shopId) && !command.filter.number,
  );
  expect(reads.map(({ docsExamined }) => docsExamined).sort((a, b) => a - b)).toEqual([0, 0, 4]);
});

test('a Christmas of pre-orders comes in pages, and keeps nobody out of the queue', async () => {
  const now = Date.now();
  const many = (count, each) => Array.from({ length: count }, (_, index) => each(index + 1));
  const { shopId, path } = await shopWith([
    ...many(300, (number) => [number, now + number * MINUTE_MS, now - HOUR]),
    [301, null, null, { placedAt: new Date(now - HOUR) }],
    ...many(700, (number) => [number, now + DAY_MS, now + 23 * HOUR]),
  ]);

  await server.db.command({ profile: 2 });
  const queue = await services.queueOf(businessId, shopId, now);
  expect(await services.nextDueAt(shopId, now)).toBe(now + 23 * HOUR);
  await services.comingUp(businessId, shopId);
  await server.db.command({ profile: 0 });
  expect([queue.hasMore, ...numbersOf(queue)]).toEqual([true, 301, ...many(200, Number)]);
  const wasteful = { docsExamined: { $gt: 201 }, ns: `${server.db.databaseName}.orders` };
  expect(await server.db.collection('system.profile').distinct('command', wasteful)).toEqual([]);

  const pageOf = (page) =>
    owner.ok('GET', `${path}/coming-up/orders?date=${dayAt(now + DAY_MS)}&page=${page}`);
  const [first, last] = [await pageOf(1), await pageOf(9)];
  expect([first.orders.length, last.page, last.orderCount]).toEqual([500, 2, 700]);
  expect([...numbersOf(first), ...numbersOf(last)]).toEqual(many(700, Number));
});
