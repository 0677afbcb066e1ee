import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, markSoldOut } from '#server/testing/shop.ts';
import { MAX_KIOSK_ORDERS } from '#shared/orders/order-rules.ts';
import { DAY_MS, wallTimeAt, weekdayOf } from '#shared/schedule/zone.ts';
import { createPlacing } from './placing.ts';

let a, b, owner, pie, ribeye, stored;

beforeAll(async () => {
  const settings = { MONGODB_URI: newDatabaseUri() };
  [a, b] = await Promise.all([startServer(settings), startServer(settings)]);
  owner = await signUp(a.url, { timeZone: NOON_ZONE });
  pie = await addProduct(owner);
  ribeye = await addProduct(owner, { name: 'Ribeye', unit: 'kg', priceCents: 4299 });
  stored = a.db.collection('orders');
});
afterAll(() => Promise.all([a.close(), b.close()]));

async function openShop(fields = {}) {
  const { id: shopId } = await addShop(owner, fields);
  return { ...(await addKiosk(owner, { shopId })), shopId };
}

const line = (product, quantity = 1, shown?) => ({ productId: product.id, quantity, shown });
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

/** As a kiosk does, since a server that is starved of time answers 503 to the end of its queue. */
async function sendUntilAnswered(kiosk, lines, options) {
  const reply = await kiosk.order(lines, options);
  return reply.status === 503 ? sendUntilAnswered(kiosk, lines, options) : reply;
}

function sendTwice(kiosk, lines) {
  const key = randomUUID();
  return Promise.all([a, b].map(({ url }) => sendUntilAnswered(kiosk, lines, { key, url })));
}

test('200 orders at once, each sent to two servers, are 200 orders with their own numbers and totals', async () => {
  const kiosk = await openShop();
  const pairs = await Promise.all(
    upTo(200).map((index) =>
      sendTwice(kiosk, [line(pie, 1 + (index % 7)), line(ribeye, index * 10)]),
    ),
  );

  pairs.forEach(([first, second], position) => {
    const index = position + 1;
    expect([first.status, second.status, second.body]).toEqual([201, 201, first.body]);
    expect(first.body.totalCents).toBe(350 * (1 + (index % 7)) + Math.round((4299 * index) / 100));
  });
  const { orders } = await owner.ok('GET', `/api/orders?shopId=${kiosk.shopId}&limit=500`);
  expect(orders.map(({ number }) => number)).toEqual(upTo(200).toReversed());
  expect(orders).toEqual(pairs.map(([{ body }]) => body).toSorted((x, y) => y.number - x.number));
});

test('two servers with different orders for one shop share its numbers without a gap', async () => {
  const kiosk = await openShop();
  const replies = await Promise.all(
    upTo(60).map((index) => kiosk.order([line(pie)], { url: (index % 2 ? a : b).url })),
  );
  expect(replies.map(({ body }) => body.number).toSorted((x, y) => x - y)).toEqual(upTo(60));
});

test('numbers start again in each shop, and on each of that shop’s own days', async () => {
  const [kiosk, other] = [await openShop({ timeZone: 'Pacific/Pago_Pago' }), await openShop()];
  const place = async (at = kiosk) => (await at.order([line(pie)])).body;
  const [first, second] = [await place(), await place()];
  expect([first.number, second.number, (await place(other)).number]).toEqual([1, 2, 1]);

  // These clocks are 25 hours ahead, so there it is always a later day.
  const timeZone = 'Pacific/Kiritimati';
  await owner.ok('PATCH', `/api/shops/${kiosk.shopId}`, { timeZone });
  const next = await place();
  const day = new Date(next.placedAt).toLocaleDateString('sv', { timeZone });
  expect(next).toMatchObject({ number: 1, day });
  const { hour } = await stored.findOne({ _id: next.id });
  expect(hour).toBe((new Date(next.placedAt).getUTCHours() + 14) % 24);
});

test('an order has its shop’s price, and keeps it and the name through later edits', async () => {
  const [kiosk, other] = [await openShop(), await openShop()];
  const lamb = await addProduct(owner, { name: 'Lamb', unit: '100g', priceCents: 300 });
  await owner.ok('PATCH', `/api/shops/${kiosk.shopId}/products/${lamb.id}`, { priceCents: 249 });
  const { body } = await kiosk.order([line(lamb, 250)], { key: 'first' });
  expect(body).toMatchObject({
    totalCents: 623,
    isEstimate: true,
    lines: [{ name: 'Lamb', priceCents: 249 }],
  });
  expect((await other.order([line(lamb, 250)], { key: 'first' })).body.totalCents).toBe(750);

  await owner.ok('PATCH', `/api/products/${lamb.id}`, { name: 'Mutton', soldOut: true });
  expect((await owner.ok('GET', `/api/orders?shopId=${kiosk.shopId}`)).orders).toEqual([body]);
  expect((await kiosk.order([line(lamb, 250)], { key: 'first' })).body).toEqual(body);
  expect((await kiosk.order([line(pie)], { key: 'first' })).body.error.code).toBe('key-reused');
});

test('each line has its own id, even of the same product, and a resend gives the same ids', async () => {
  const kiosk = await openShop();
  const lines = [line(ribeye, 300), line(ribeye, 300), line(pie)];
  const [first, resent] = await sendTwice(kiosk, lines);
  const other = await kiosk.order(lines);
  const idsIn = ({ body }) => body.lines.map(({ id }) => id);
  expect(idsIn(resent)).toEqual(idsIn(first));
  expect(new Set([...idsIn(first), ...idsIn(other)]).size).toBe(6);
});

test('a resend or a look-up is given the order that is still being stored, though its product has sold out since', async () => {
  const { id: _id, shopId } = await openShop();
  const menu = await owner.ok('GET', `/api/shops/${shopId}/menu`);
  const menus = [menu, { ...menu, products: [{ ...pie, soldOut: true }] }];
  const { place, lookUp } = createPlacing(
    a.services.orders.model,
    { requireWithPast: async () => ({ id: shopId, timeZone: 'UTC', formerHours: [] }) },
    { menuFor: async () => menus.shift() },
  );
  const send = () => place({ _id, shopId, businessId: 'business' }, 'key', { lines: [line(pie)] });

  const [first, found, second] = await Promise.all([send(), lookUp({ _id }, 'key'), send()]);
  expect([first.number, found, second]).toEqual([1, first, first]);
});

const asKiosk = ({ token }, method, path, body?) =>
  createClient(b.url).request(method, path, body, {
    authorization: `Bearer ${token}`,
    'idempotency-key': 'visit',
  });

test('a look-up places nothing, and finds only what its own kiosk placed', async () => {
  const kiosk = await openShop();
  const neighbour = await addKiosk(owner, { shopId: kiosk.shopId });
  const lookUp = async (as) => (await asKiosk(as, 'GET', '/api/orders/lookup?key=visit')).body;
  expect(await lookUp(kiosk)).toEqual({ order: null });

  const { body: order } = await kiosk.order([line(pie)], { key: 'visit' });
  expect([order.number, await lookUp(kiosk)]).toEqual([1, { order }]);
  expect(await lookUp(neighbour)).toEqual({ order: null });
});

test('a copy that arrives after its time places nothing, but is given an order that was in time', async () => {
  const kiosk = await openShop();
  const send = async (msLeft) => {
    const placeBy = new Date(Date.now() + msLeft).toISOString();
    return (await asKiosk(kiosk, 'POST', '/api/orders', { lines: [line(pie)], placeBy })).body;
  };
  expect((await send(-1)).error.code).toBe('order-expired');
  const order = await send(DAY_MS);
  expect([order.number, await send(-1)]).toEqual([1, order]);
});

test('a closed shop takes no order, but answers a resend of one from before closing', async () => {
  const timeZone = 'Pacific/Kiritimati';
  const kiosk = await openShop({ timeZone });
  const change = (fields) => owner.ok('PATCH', `/api/shops/${kiosk.shopId}`, fields);
  const today = weekdayOf(wallTimeAt(Date.now(), timeZone));
  const allDay = (weekday) => ({ weekday, opens: '00:00', closes: '00:00' });
  await change({ openingHours: [allDay(today), allDay((today % 7) + 1)] });
  const { body: first } = await kiosk.order([line(pie)], { key: 'first' });

  await change({ openingHours: [allDay(((today + 2) % 7) + 1)] });
  const refused = await kiosk.order([line(pie)]);
  expect([refused.status, refused.body.error.code]).toEqual([409, 'shop-closed']);
  expect((await kiosk.order([line(pie)], { key: 'first' })).body).toEqual(first);

  await change({ openingHours: null });
  expect([first.number, (await kiosk.order([line(pie)])).body.number]).toEqual([1, 2]);
});

test('what cannot be sold as asked is refused with the reason, and takes no number', async () => {
  const kiosk = await openShop();
  const foreign = await addProduct(await signUp(a.url));
  const tart = await addProduct(owner, { name: 'Tart' });
  await markSoldOut(owner, kiosk.shopId, tart.id);
  const shown = { priceCents: 350, unit: 'each', currency: 'USD' };

  for (const [lines, status, reason] of [
    ...[0, -1, 1.5, '2', null, 1e21].map((bad) => [[line(pie, bad)], 400, /whole number/]),
    [[line(pie, 100)], 400, /At most 99 of Pork pie/],
    [[line(ribeye, 9)], 400, /10 to 20000 grams/],
    [[line(ribeye, 20_001)], 400, /10 to 20000 grams/],
    [[], 400, /1 to 50 lines/],
    [upTo(51).map(() => line(pie)), 400, /1 to 50 lines/],
    [[line({ id: 'unknown' })], 404, /not in the catalogue/],
    [[line(foreign)], 404, /not in the catalogue/],
    [[line(pie), line(tart)], 409, /^Tart is sold out/],
    ...[{ priceCents: 349 }, { unit: 'kg' }, { currency: 'EUR' }].map((old) => [
      [line(pie, 1, { ...shown, ...old })],
      409,
      /price of Pork pie has changed/,
    ]),
  ]) {
    const reply = await kiosk.order(lines);
    expect([reply.status, reply.body.error?.message]).toEqual([
      status,
      expect.stringMatching(reason),
    ]);
  }
  expect((await kiosk.order([line(pie, 1, shown)])).body.number).toBe(1);
});

test('only a kiosk that is still paired can order', async () => {
  const removed = await addKiosk(owner);
  await owner.ok('DELETE', `/api/screens/${removed.id}`);
  const before = await stored.countDocuments();

  for (const [{ token }, status, reason] of [
    [{}, 401, /Send a kiosk’s token/],
    [removed, 401, /has been removed/],
    [await owner.ok('POST', '/api/tokens', { name: 'Till' }), 401, /That is an API token/],
    [await addScreen(owner), 403, /Only a kiosk/],
    [await addScreen(owner, { role: 'pickup' }), 403, /Only a kiosk/],
  ]) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const reply = await createClient(a.url).request(
      'POST',
      '/api/orders',
      { lines: [line(pie)] },
      headers,
    );
    expect([reply.status, reply.body.error?.message]).toEqual([
      status,
      expect.stringMatching(reason),
    ]);
  }
  expect(await stored.countDocuments()).toBe(before);
});

test('a kiosk is held to its daily share, in which resends do not count', async () => {
  const kiosk = await openShop();
  const { body: first } = await kiosk.order([line(pie)], { key: 'first' });
  const copied = { ...(await stored.findOne({ _id: first.id })), day: '2020-01-01' };
  const earlier = upTo(MAX_KIOSK_ORDERS - 6).map((number) => ({
    ...copied,
    _id: randomUUID(),
    number,
  }));
  await stored.insertMany(earlier);

  const pairs = await Promise.all(upTo(8).map(() => sendTwice(kiosk, [line(pie)])));
  const outcomes = pairs.map((pair) => pair.map(({ status }) => status).join()).toSorted();
  expect(outcomes).toEqual([...Array(5).fill('201,201'), ...Array(3).fill('429,429')]);
  expect((await kiosk.order([line(pie)], { key: 'first' })).body).toEqual(first);
  const neighbour = await addKiosk(owner, { shopId: kiosk.shopId });
  expect((await neighbour.order([line(pie)])).status).toBe(201);

  await stored.updateOne(
    { _id: earlier[0]._id },
    { $set: { placedAt: new Date(Date.now() - DAY_MS) } },
  );
  expect((await kiosk.order([line(pie)])).status).toBe(201);
});
