import { randomUUID } from 'node:crypto';
import { afterEach, expect, jest, test } from '@jest/globals';
import { createClient } from '#server/testing/client.ts';
import { addKiosk, addProduct } from '#server/testing/shop.ts';
import { MAX_KIOSK_ORDERS } from '#shared/orders/order-rules.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';
import { LEAST_AHEAD_BY_ADDRESS, LIMITS } from './limits.ts';
import { ATTEMPTS_PER_MINUTE } from './placing.ts';
import { countOutcomes, dayIn, outcomeOf, sharedPair } from './testing/two-servers.ts';

const pair = sharedPair();
const { openShop, move } = pair;
afterEach(() => void jest.restoreAllMocks());

const ago = (minutes) => new Date(Date.now() - minutes * MINUTE_MS);
const fromAnywhere = (index) => ({ from: `198.51.100.${index}` });

/** Copies a real order until there are `count`, since thousands would take minutes to place. */
async function multiply({ id }, count, fields = {}) {
  const orders = pair.a.db.collection('orders');
  const record = await orders.findOneAndUpdate(
    { _id: id },
    { $set: fields },
    { returnDocument: 'after' },
  );
  const copyAt = (_, index) => {
    const number = record.number + index + 1;
    const serial = record.serial && record.serial + index + 1;
    return { ...record, _id: `${id}-${number}`, number, serial };
  };
  await orders.insertMany(Array.from({ length: count - 1 }, copyAt));
}

test('a crowd on one Wi-Fi gets through despite refusals, and a flood from it stops at the limit', async () => {
  const phone = await openShop({ ordersPerSlot: 1 });
  const [{ at: pickupAt }] = await phone.slots(dayIn(1));
  const wifi = { from: '192.0.2.1' };
  const first = { ...wifi, pickupAt, key: randomUUID() };
  const order = await phone.place(pair.lines, first);

  const refused = await phone.burst(110, () => ({ ...wifi, pickupAt }));
  expect(countOutcomes(refused)).toEqual({ 'slot-full': 110 });
  expect(countOutcomes(await phone.burst(60, () => wifi))).toEqual({ placed: 60 });
  const flood = await phone.burst(50, () => wifi);
  expect(countOutcomes(flood)).toEqual({ placed: 39, 'too-many-requests': 11 });

  expect(await phone.place(pair.lines, first)).toEqual(order);
  await phone.place(pair.lines, { from: '192.0.2.2' });
  await (await openShop()).place(pair.lines, wifi);
});

test.each([
  ['a quarter of an hour', LIMITS.inQuarterHour, 'too-many-requests', 12, 16, 'cancelled'],
  ['a day', LIMITS.inDay, 'too-many-requests', 1430, 1441, 'cancelled'],
  ['waiting', LIMITS.waiting, 'limit-reached', 110, 121, 'ready'],
])(
  'the limits for %s hold across servers, and end',
  async (_, limit, code, within, past, status) => {
    const [byAddress, byShop] = [await openShop(), await openShop()];
    const soFar = { placedAt: ago(within), status };
    const inPrefix = (index) => ({ from: `2001:db8:0:1${index}0::${index + 1}` });
    await multiply(await byAddress.place(pair.lines, inPrefix(9)), limit.address - 2, soFar);
    await multiply(await byShop.place(pair.lines), limit.shop - 2, soFar);

    expect(countOutcomes(await byAddress.burst(8, inPrefix))).toEqual({ placed: 2, [code]: 6 });
    await byAddress.place(pair.lines, { from: '2001:db8:0:200::1' });
    expect(countOutcomes(await byShop.burst(8, fromAnywhere))).toEqual({ placed: 2, [code]: 6 });
    const kiosk = await addKiosk(pair.owner, { shopId: byShop.shopId });
    expect((await kiosk.order(pair.lines)).status).toBe(201);

    const older = { shopId: byShop.shopId, placedAt: soFar.placedAt };
    await pair.a.db.collection('orders').updateMany(older, { $set: { placedAt: ago(past) } });
    await byShop.place(pair.lines, fromAnywhere(9));
  },
);

const HALF_DAYS = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
  weekday,
  opens: '18:00',
  closes: '06:00',
}));

test.each([
  ['few', { ordersPerSlot: 1 }, LEAST_AHEAD_BY_ADDRESS],
  ['1,920', { ordersPerSlot: 5 }, 192],
  ['very many', { ordersPerSlot: 1000 }, LIMITS.ahead.address],
])('one address can book only its share of %s places, over all days', async (_, settings, most) => {
  const phone = await openShop(settings, { openingHours: HALF_DAYS });
  const days = await Promise.all([1, 2, 3, 4, 5].map((days) => phone.slots(dayIn(days))));
  const onDay = (index) => ({ pickupAt: days[index][0].at, from: '192.0.2.3' });
  const first = await phone.place(pair.lines, onDay(4));
  await multiply(first, most - 1, { placedAt: ago(3000) });

  expect(countOutcomes(await phone.burst(4, onDay))).toEqual({ placed: 1, 'limit-reached': 3 });
  const next = (index) => ({ ...onDay(0), pickupAt: days[0][index].at });
  await phone.place(pair.lines, { ...next(1), from: '192.0.2.4' });
  await move(first, 'new', 'cancelled');
  await phone.place(pair.lines, next(2));
});

test('once staff have cleared its false orders, an address books no slot for a day', async () => {
  const phone = await openShop();
  const [first, second] = await phone.slots(dayIn(2));
  const from = '192.0.2.7';
  const book = async (fields) =>
    outcomeOf(await phone.order(pair.lines, { pickupAt: second.at, from, ...fields }));
  const earliest = await phone.place(pair.lines, { pickupAt: first.at, from });
  const latest = await phone.place(pair.lines, { pickupAt: first.at, from });
  await move(latest, 'new', 'cancelled');
  await multiply(latest, LIMITS.cancelledByStaff.address - 1);
  expect(await book()).toBe('placed');

  await move(earliest, 'new', 'cancelled');
  expect(await book()).toBe('limit-reached');
  expect(await book({ pickupAt: undefined })).toBe('placed');
  expect(await book({ from: '192.0.2.8' })).toBe('placed');

  for (const $set of [
    { isCancelledByCustomer: true },
    { isCancelledByCustomer: false, movedAt: ago(1441) },
  ]) {
    await pair.a.db.collection('orders').updateOne({ _id: earliest.id }, { $set });
    expect(await book()).toBe('placed');
  }
});

test('a shop with all the pre-orders that it may have still takes orders for now', async () => {
  const phone = await openShop();
  const [first, second] = await phone.slots(dayIn(1));
  const order = await phone.place(pair.lines, { pickupAt: first.at });
  await multiply(order, LIMITS.ahead.shop, { placedAt: ago(3000) });
  const from = '192.0.2.5';
  const { body } = await phone.order(pair.lines, { pickupAt: second.at, from });
  expect(body.error).toMatchObject({
    code: 'limit-reached',
    message: expect.stringMatching(/^The shop/),
  });
  await phone.place(pair.lines, { from });
});

test('even refused orders are limited in the end, but never a resend', async () => {
  const phone = await openShop();
  const attempts = pair.a.db.collection('rate_limits');
  await attempts.deleteMany({});
  const sent = { key: randomUUID(), from: '192.0.2.6' };
  const order = await phone.place(pair.lines, sent);
  await attempts.updateMany({}, { $set: { points: ATTEMPTS_PER_MINUTE - 1 } });

  const refused = await phone.burst(3, () => ({ from: sent.from, shown: { totalCents: 1 } }));
  expect(countOutcomes(refused)).toEqual({ 'price-changed': 1, 'too-many-requests': 2 });
  expect(await phone.place(pair.lines, sent)).toEqual(order);
});

test('a kiosk’s flood stops at its share, and phones take the numbers between its own', async () => {
  const phone = await openShop();
  const kiosk = await addKiosk(pair.owner, { shopId: phone.shopId });
  const { body: first } = await kiosk.order(pair.lines);
  await multiply(first, MAX_KIOSK_ORDERS - 30, { day: '2020-01-01' });

  const [byKiosk, byPhone] = await Promise.all([
    pair.burst(kiosk, 150),
    phone.burst(30, fromAnywhere),
  ]);
  expect(countOutcomes(byKiosk)).toEqual({ placed: 30, 'too-many-requests': 120 });
  const numbers = [...byKiosk, ...byPhone].flatMap(({ body }) => body.number ?? []);
  expect(numbers.toSorted((x, y) => x - y)).toEqual(
    Array.from({ length: 60 }, (_, index) => index + 1),
  );
});

test('while a shop’s phones wait for numbers, its kiosk and another shop’s phones are served', async () => {
  const [phone, elsewhere] = [await openShop(), await openShop()];
  const kiosk = await addKiosk(pair.owner, { shopId: phone.shopId });
  const { shops } = pair.a.services;
  const { listWithPast } = shops;
  let meanwhile;
  // The gate reads the shop while it holds the phones' turn.
  const spy = jest.spyOn(shops, 'listWithPast').mockImplementation(async (businessId, shopIds) => {
    if (shopIds?.includes(phone.shopId)) {
      spy.mockRestore();
      meanwhile = await Promise.all([kiosk.order(pair.lines), elsewhere.order(pair.lines)]);
    }
    return listWithPast(businessId, shopIds);
  });
  expect((await phone.place(pair.lines)).number).toBe(2);
  expect(countOutcomes(meanwhile)).toEqual({ placed: 2 });
});

test('orders for now are numbered after the day’s pre-orders', async () => {
  const phone = await openShop();
  const kiosk = await addKiosk(pair.owner, { shopId: phone.shopId });
  const { at: pickupAt } = (await phone.slots(dayIn(1))).at(-1);
  await phone.burst(2, () => ({ pickupAt }));
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY_MS);
  expect((await kiosk.order(pair.lines)).body).toMatchObject({ day: dayIn(0), number: 3 });
});

test('staff who bring orders back and customers on another server never both get the last place', async () => {
  const phone = await openShop({ ordersPerSlot: 1 });
  const slots = (await phone.slots(dayIn(1))).slice(0, 20);
  const inSlot = (index) => ({ pickupAt: slots[index].at, ...fromAnywhere(index) });
  const cancelled = (await phone.burst(slots.length, inSlot)).map(({ body }) => body);
  await Promise.all(cancelled.map((order) => move(order, 'new', 'cancelled')));
  const staff = createClient(pair.b.url, pair.owner.cookie);
  const bringBack = ({ id }) =>
    staff.request('PATCH', `/api/orders/${id}`, { from: 'cancelled', status: 'new' });

  for (const [index, order] of cancelled.entries()) {
    // Staff need fewer queries, so theirs goes out ever later to meet each step of the other.
    const delayed = async () => {
      for (let step = 0; step < index % 10; step += 1) await pair.b.db.command({ ping: 1 });
      return bringBack(order);
    };
    const replies = await Promise.all([phone.order(pair.lines, inSlot(index)), delayed()]);
    expect(countOutcomes(replies)).toEqual({ placed: 1, 'slot-full': 1 });
  }
});

test('once its pickup time has come, an order can be brought back whatever its slot holds', async () => {
  const phone = await openShop({ ordersPerSlot: 1 });
  const [{ at: pickupAt }] = await phone.slots(dayIn(1));
  const first = await phone.place(pair.lines, { pickupAt });
  await move(first, 'new', 'cancelled');
  await phone.place(pair.lines, { pickupAt });
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(pickupAt));
  expect((await move(first, 'cancelled', 'new')).status).toBe(200);
});

test('an order that is under way when slots grow longer is judged by the new length', async () => {
  const phone = await openShop({ ordersPerSlot: 1, slotMinutes: 15 });
  const [first, second] = await phone.slots(dayIn(1));
  const { catalogues } = pair.a.services;
  const { menuFor } = catalogues;
  jest.spyOn(catalogues, 'menuFor').mockImplementationOnce(async (...ids) => {
    await phone.set({ slotMinutes: 30 });
    await phone.place(pair.lines, { pickupAt: first.at, url: pair.b.url });
    return menuFor(...ids);
  });
  expect(outcomeOf(await phone.order(pair.lines, { pickupAt: second.at }))).toBe(
    'slot-unavailable',
  );
});

test('a pre-order is priced by the offers of its pickup time', async () => {
  const phone = await openShop();
  const { id: productId } = await addProduct(pair.owner, { name: 'Bun', priceCents: 200 });
  const expiresAt = new Date(Date.now() + DAY_MS).toISOString();
  await pair.owner.ok('POST', '/api/offers', {
    productIds: [productId],
    percentOff: 50,
    expiresAt,
  });
  const [{ at: pickupAt }] = await phone.slots(dayIn(2));
  const totalAt = async (fields) =>
    (await phone.place([{ productId, quantity: 1 }], fields)).totalCents;
  expect([await totalAt(), await totalAt({ pickupAt })]).toEqual([100, 200]);
});
