import { randomUUID } from 'node:crypto';
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { addKiosk, addProduct, pausePhoneOrders, phoneAt } from '#server/testing/shop.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { countOutcomes, dayIn, outcomeOf, sharedPair } from './testing/two-servers.ts';

const pair = sharedPair();
const { openShop, move } = pair;
let owner, lines, anyShop;
beforeAll(async () => {
  ({ owner, lines } = pair);
  anyShop = await openShop();
});
afterEach(() => void jest.restoreAllMocks());

const daily = (opens, closes) =>
  [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, opens, closes }));
const MORNINGS = { openingHours: daily('06:00', '08:00') };
const recordOf = ({ id }) => pair.a.db.collection('orders').findOne({ _id: id });

test('a phone order shares the kiosk’s prices and numbers, and a pre-order takes its own day’s', async () => {
  const phone = await openShop();
  const kiosk = await addKiosk(owner, { shopId: phone.shopId });
  const [{ at: pickupAt }] = await phone.slots(dayIn(1));
  const first = (await kiosk.order(lines)).body;
  const later = await phone.place(lines, { pickupAt });
  // With no key and no cookie, as from curl.
  const path = `/api/ordering/${phone.shopId}/orders`;
  const now = await createClient(pair.a.url).ok('POST', path, { lines, name: 'Bo' });

  expect(later).toMatchObject({ day: dayIn(1), number: 1, totalCents: 700, pickupAt });
  expect(now).toMatchObject({ day: dayIn(0), number: 2, totalCents: 700, name: 'Bo' });
  expect(now.statusUrl).toMatch(/\/order\/\w+\/status#\w{32}\.\w{64}$/);
  const dueAt = new Date(Date.parse(pickupAt) - 15 * MINUTE_MS);
  expect(await recordOf(later)).toMatchObject({ hour: 0, dueAt });

  const query = `/api/orders?shopId=${phone.shopId}&limit=2`;
  const page = await owner.ok('GET', query);
  const listed = [
    ...page.orders,
    ...(await owner.ok('GET', `${query}&cursor=${page.next}`)).orders,
  ];
  expect(listed.map(({ id }) => id)).toEqual([now.id, later.id, first.id]);
  expect(JSON.stringify(listed)).not.toMatch(/secret|visitor|serial/);
});

test('slots follow the hours, the lead time, the closed dates and the days ahead', async () => {
  const settings = { slotMinutes: 45, leadMinutes: 1440, daysAhead: 3, closedDates: [dayIn(2)] };
  const phone = await openShop(settings, MORNINGS);
  const days = await Promise.all([-1, 0, 1, 2, 3, 4].map((days) => phone.slots(dayIn(days))));
  expect(days.map(({ length }) => length)).toEqual([0, 0, 0, 0, 3, 0]);
});

test('without a date the slots are today’s, also on the morning after a late night', async () => {
  const bar = await openShop({}, { openingHours: daily('18:00', '02:00') });
  const [{ at }] = await bar.slots(dayIn(1));
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(at) - 8 * 60 * MINUTE_MS);
  expect((await bar.slots())[0]).toEqual({ at, isFree: true });
});

test('each thing that stands in an order’s way has its own refusal', async () => {
  const phone = await openShop({ ordersPerSlot: 1 }, MORNINGS);
  const turkey = await addProduct(owner, { name: 'Turkey', noticeDays: 2 });
  const [[{ at: pickupAt }], [{ at: later }]] = [
    await phone.slots(dayIn(1)),
    await phone.slots(dayIn(2)),
  ];
  const tryTo = async (fields, asked = lines) => outcomeOf(await phone.order(asked, fields));
  const bird = [{ productId: turkey.id, quantity: 1 }];
  const offSlot = new Date(Date.parse(pickupAt) + MINUTE_MS).toISOString();

  expect(await tryTo({})).toBe('shop-closed');
  for (const time of [offSlot, '2020-01-01T06:00:00Z', '9999-12-31T23:59:00-23:00'])
    expect(await tryTo({ pickupAt: time })).toBe('slot-unavailable');
  expect(await tryTo({ pickupAt, shown: { totalCents: 699 } })).toBe('price-changed');
  expect((await phone.order(bird, { pickupAt })).body.error).toEqual({
    code: 'needs-notice',
    message: 'Turkey has to be ordered 2 days ahead.',
  });
  expect(await tryTo({ pickupAt: later }, bird)).toBe('placed');
  expect(await tryTo({ pickupAt: later })).toBe('slot-full');
  await pausePhoneOrders(owner, phone.shopId);
  expect(await tryTo({ pickupAt })).toBe('phone-orders-paused');
  expect(await tryTo({ placeBy: '2020-01-01T00:00:00Z' })).toBe('order-expired');
  expect(outcomeOf(await phoneAt(pair.a.url, 'unknown').order(lines))).toBe('phone-orders-off');
  expect(await phone.stored()).toHaveLength(1);
});

test('a burst that is sent to two servers fills a slot exactly, and makes one order of each resend', async () => {
  const phone = await openShop({ ordersPerSlot: 5 });
  const [{ at: pickupAt }] = await phone.slots(dayIn(1));
  const keys = Array.from({ length: 15 }, () => randomUUID());
  // Each server meets the keys in another order.
  const keyAt = (index) => keys.at(index % 2 ? -(index + 1) / 2 : index / 2);
  const replies = await phone.burst(30, (index) => ({ pickupAt, key: keyAt(index) }));

  expect(countOutcomes(replies)).toEqual({ placed: 10, 'slot-full': 20 });
  expect(new Set(replies.flatMap(({ body }) => body.statusUrl ?? [])).size).toBe(5);
  expect((await phone.stored()).map(({ number }) => number)).toEqual([5, 4, 3, 2, 1]);
  expect((await phone.slots(dayIn(1))).slice(0, 2).map(({ isFree }) => isFree)).toEqual([
    false,
    true,
  ]);
});

test('a resend is given its order after the shop has filled, paused and turned phone orders off', async () => {
  const phone = await openShop({ ordersPerSlot: 1 });
  const [{ at: pickupAt }] = await phone.slots(dayIn(1));
  const sent = { key: randomUUID(), pickupAt, from: '192.0.2.1' };
  const order = await phone.place(lines, sent);
  const resend = (fields) => phone.place(lines, { ...sent, url: pair.b.url, ...fields });

  expect(await resend({ from: '198.51.100.1', locale: 'de' })).toEqual(order);
  expect(await resend({ pickupAt: pickupAt.replace('.000Z', '+00:00') })).toEqual(order);
  await pausePhoneOrders(owner, phone.shopId);
  expect(await resend({ placeBy: '2020-01-01T00:00:00Z' })).toEqual(order);
  await owner.ok('PATCH', `/api/shops/${phone.shopId}`, { phoneOrders: null });
  expect(await resend()).toEqual(order);
  for (const change of [{ pickupAt: undefined }, { phone: '555 0123' }])
    expect(outcomeOf(await phone.order(lines, { ...sent, ...change }))).toBe('key-reused');
});

test('customers who share a weak key each get their own order, and nobody else’s link', async () => {
  const ada = { key: '1', from: '192.0.2.1' };
  const first = await anyShop.place(lines, ada);
  const neighbour = await anyShop.place(lines, { ...ada, name: 'Bo' });
  const guesser = await anyShop.place(lines, { ...ada, from: '192.0.2.2' });
  expect(new Set([first, neighbour, guesser].map(({ secret }) => secret)).size).toBe(3);
  expect(await anyShop.place(lines, ada)).toEqual(first);

  const zeros = { key: '00000000-0000-0000-0000-000000000000' };
  const { id } = await anyShop.place(lines, { ...zeros, from: '192.0.2.1' });
  expect((await anyShop.place(lines, { ...zeros, from: '192.0.2.2' })).id).not.toBe(id);
});

test('a cancelled order frees its place, and cannot be brought back once that is taken', async () => {
  const phone = await openShop({ ordersPerSlot: 1 });
  const [{ at: pickupAt }] = await phone.slots(dayIn(1));
  const first = await phone.place(lines, { pickupAt });
  await move(first, 'new', 'cancelled');
  const second = await phone.place(lines, { pickupAt });

  expect(outcomeOf(await move(first, 'cancelled', 'new'))).toBe('slot-full');
  expect((await recordOf(first)).status).toBe('cancelled');
  await move(second, 'new', 'cancelled');
  expect((await move(first, 'cancelled', 'new')).body.status).toBe('new');
  expect(outcomeOf(await phone.order(lines, { pickupAt }))).toBe('slot-full');
});

test('orders from before a change of length count in the new slots', async () => {
  const phone = await openShop({ ordersPerSlot: 2, slotMinutes: 15 });
  const [first, second] = await phone.slots(dayIn(1));
  await phone.burst(2, () => ({ pickupAt: second.at }));
  await phone.set({ slotMinutes: 30 });
  expect((await phone.slots(dayIn(1)))[0]).toEqual({ at: first.at, isFree: false });
  expect(outcomeOf(await phone.order(lines, { pickupAt: first.at }))).toBe('slot-full');
});

test('only the poster and the business’s own items count as adverts, and no other refuses an order', async () => {
  const addNotice = async (by) =>
    (await by.ok('POST', by.itemsPath, { content: { type: 'notice', title: 'Pies' } })).items.at(
      -1,
    );
  const [own, foreign] = [await addNotice(owner), await addNotice(await signUp(pair.a.url))];
  const adverts = await Promise.all(
    [own.id, 'poster', foreign.id, '<b>', { $ne: '' }].map(
      async (advertId) => (await recordOf(await anyShop.place(lines, { advertId }))).advert,
    ),
  );
  expect(adverts).toEqual([{ id: own.id, title: 'Pies' }, { id: 'poster' }, ...Array(3).fill()]);
});

test('names and numbers are kept as typed, and a mail address only where it can be used', async () => {
  const typed = { name: ' Zoë\n O’Brien 李 ', phone: '+49 (0)30 / 12-34 ', email: 'a@example.com' };
  const record = await recordOf(await anyShop.place(lines, typed));
  expect(record).toMatchObject({ name: 'Zoë O’Brien 李', phone: '+49 (0)30 / 12-34' });
  expect(record).not.toHaveProperty('email');
  await anyShop.place(lines, { phone: '', email: '', pickupAt: null });
});

test('an order that is too large, or not well formed, is refused with the reason', async () => {
  const many = (length, quantity) => Array.from({ length }, () => ({ ...lines[0], quantity }));
  for (const [fields, reason] of [
    [{ name: undefined }, /give a name/],
    [{ name: ' \u200B' }, /give a name/],
    [{ name: 'a'.repeat(41) }, /40 characters/],
    [{ name: 'a'.repeat(70_000) }, /64 kB/],
    [{ phone: 'ring me' }, /phone number/],
    [{ email: 'a@example.com, b@example.com' }, /valid email/],
    [{ pickupAt: 'tomorrow' }, /a slot’s/],
    [{ key: 'a.b' }, /Idempotency-Key is/],
    [{ lines: many(51, 1) }, /1 to 50 lines/],
    [{ lines: many(1, 100) }, /At most 99/],
    [{ lines: many(7, 43) }, /300 pieces/],
    [{ lines: [{ ...lines[0], note: 'a'.repeat(141) }] }, /140 characters/],
  ])
    expect((await anyShop.order(lines, fields)).body.error.message).toMatch(reason);
  await anyShop.place(many(50, 6));
});
