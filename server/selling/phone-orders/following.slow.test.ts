import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventually } from '#server/testing/eventually.ts';
import { openPhone, openPhoneShop } from '#server/testing/phones.ts';
import { addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addProduct, markSoldOut } from '#server/testing/shop.ts';
import { pausePhoneOrders, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { connectDisplay } from '#server/testing/sockets.ts';
import { MAX_FOLLOWS, MAX_PHONES_AT_ADDRESS } from './visitor-limits.ts';

// Staff use the first server, and phones the second.
let one, other;
beforeAll(async () => {
  const settings = { MONGODB_URI: newDatabaseUri(), TRUST_PROXY: '1' };
  [one, other] = [await startServer(settings), await startServer(settings)];
});
afterAll(() => Promise.all([one.close(), other.close()]));

async function follow(request, ...topics) {
  const phone = await openPhone(other.url);
  for (const topic of topics) expect(await phone.follow(topic, request)).toBeUndefined();
  return phone;
}

const holds = (phone, values) => eventually(() => expect(phone.held).toMatchObject(values));

test('prices, sold-out marks, offers and a pause reach a phone, the menu as patches', async () => {
  const { owner, pie, shopId } = await openPhoneShop(one.url);
  const phone = await follow({ shopId }, 'shop', 'menu');

  await owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 400 });
  await holds(phone, { menu: { products: [{ priceCents: 400 }] } });
  await markSoldOut(owner, shopId, pie.id);
  await holds(phone, { menu: { products: [{ soldOut: true }] } });
  await owner.ok('POST', '/api/offers', { productIds: [pie.id], percentOff: 10 });
  await holds(phone, { menu: { offers: [{ percentOff: 10 }] } });
  await pausePhoneOrders(owner, shopId);
  await holds(phone, { shop: { phoneOrders: { isPaused: true } } });
  expect(phone.heard.filter(({ event }) => event === 'menu-changed')).toHaveLength(1);
});

test('a move reads that order alone, and neither it nor a pause reads any other', async () => {
  const { owner, shopId, tomorrow, place, move, slots } = await openPhoneShop(one.url);
  const [{ at: pickupAt }] = await slots();
  const [moved, still] = [await place({ pickupAt }), await place({ pickupAt })];
  // The sales chore writes to each new order once, which has it read again.
  const unmarked = () => one.db.collection('orders').countDocuments({ shopId, isSummarised: null });
  await eventually(async () => expect(await unmarked()).toBe(0));
  const mine = await follow({ shopId, secret: moved.secret }, 'order', 'shop');
  const theirs = await follow({ shopId, secret: still.secret }, 'order');
  await pausePhoneOrders(owner, shopId);
  await holds(mine, { shop: { phoneOrders: { isPaused: true } } });
  await follow({ shopId, date: tomorrow }, 'slots');

  const queries = [];
  other.connection.set('debug', (collection, _method, filter) => {
    const isForSales = filter?.number !== undefined || filter?.[0]?.updateOne !== undefined;
    if (collection === 'orders' && !isForSales) queries.push(JSON.stringify(filter));
  });
  await move(moved, 'new', 'preparing');
  await holds(mine, { order: { status: 'preparing', canCancel: false } });
  await move(moved, 'preparing', 'ready');
  await holds(mine, { order: { status: 'ready' } });
  expect(queries.filter((query) => query.includes(shopId))).toEqual([]);

  await pausePhoneOrders(owner, shopId, false);
  await holds(mine, { shop: { phoneOrders: { isPaused: false } } });
  await move(moved, 'ready', 'collected');
  await holds(mine, { order: { status: 'collected' } });
  other.connection.set('debug', false);
  expect(queries.join()).toContain(moved.id);
  expect(queries.join()).not.toContain(still.id);
  expect(theirs.heard).toHaveLength(1);
});

test('a cancel frees the slot, tells staff who did it, and can be sent again', async () => {
  const shop = await openPhoneShop(one.url, { ordersPerSlot: 1 });
  const { owner, shopId, tomorrow, place, post, move } = shop;
  const phone = await follow({ shopId, date: tomorrow }, 'slots');
  const isFree = (value) => eventually(() => expect(phone.held.slots.slots[0].isFree).toBe(value));
  const order = await place({ pickupAt: phone.held.slots.slots[0].at });
  await isFree(false);

  const cancel = (via) => post('cancel', { secret: order.secret }, via.url);
  const replies = [...(await Promise.all([one, other].map(cancel))), await cancel(one)];
  for (const { body } of replies)
    expect(body).toMatchObject({ status: 'cancelled', canCancel: false });
  await isFree(true);
  const { orders } = await owner.ok('GET', '/api/orders');
  expect(orders).toMatchObject([{ status: 'cancelled', isCancelledByCustomer: true }]);

  expect((await move(order, 'cancelled', 'new')).body).not.toHaveProperty('isCancelledByCustomer');
  await isFree(false);
});

test('of a customer who cancels and staff who start or weigh at that moment, one succeeds', async () => {
  const { owner, place, post, move } = await openPhoneShop(one.url);
  const ham = await addProduct(owner, { name: 'Ham', unit: 'kg' });
  const start = (order) => move(order, 'new', 'preparing');
  const weigh = ({ id, lines }) =>
    owner.request('PATCH', `/api/orders/${id}/lines/${lines[0].id}`, { weighed: 510 });
  const cancel = ({ secret }) => post('cancel', { secret }, other.url);
  const placeHam = () => place({ lines: [{ productId: ham.id, quantity: 500 }] });

  for (const act of [start, weigh]) {
    for (let round = 0; round < 4; round += 1) {
      const order = await placeHam();
      const [customer, staff] = await Promise.all([cancel(order), act(order)]);
      expect(new Set([customer.status, staff.status])).toEqual(new Set([200, 409]));
      const { body } = await post('status', { secret: order.secret });
      expect(body.status === 'cancelled').toBe(customer.status === 200);
    }
    const order = await placeHam();
    await act(order);
    expect((await post('status', { secret: order.secret })).body.canCancel).toBe(false);
    expect((await cancel(order)).body.error.code).toBe('order-started');
  }
});

test('while phone orders are off the menu and slots stop, and placed orders go on', async () => {
  const { owner, pie, shopId, tomorrow, place, post, move } = await openPhoneShop(one.url);
  const [order, { secret }] = [await place(), await place()];
  const browsing = await follow({ shopId, date: tomorrow }, 'shop', 'menu', 'slots');

  await owner.ok('PATCH', `/api/shops/${shopId}`, { phoneOrders: null });
  await holds(browsing, { shop: { phoneOrders: null }, slots: { slots: [] } });
  await owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 400 });
  const waiting = await follow({ shopId, secret: order.secret }, 'shop', 'order');
  await move(order, 'new', 'ready');
  await holds(waiting, { order: { status: 'ready' } });
  expect((await post('cancel', { secret })).status).toBe(200);
  expect(browsing.held.menu.products[0].priceCents).toBe(350);

  await turnOnPhoneOrders(owner);
  await holds(browsing, { menu: { products: [{ priceCents: 400 }] } });
  await eventually(() => expect(browsing.held.slots.slots).not.toEqual([]));
});

test.each(['shop', 'business'])('phones are let go when their %s is removed', async (what) => {
  const { owner, pie, tomorrow, move } = await openPhoneShop(one.url);
  const { id: shopId } = await addShop(owner, { name: 'Stall' });
  await turnOnPhoneOrders(owner, { shopId });
  const lines = [{ productId: pie.id, quantity: 1 }];
  const order = await phoneAt(one.url, shopId).place(lines);
  await move(order, 'new', 'collected');
  const request = { shopId, date: tomorrow, secret: order.secret };
  const topics = ['shop', 'menu', 'slots', 'order'];
  const phones = await Promise.all(topics.map((topic) => follow(request, topic)));
  const dropped = phones.map(
    ({ socket }) => new Promise((done) => socket.once('disconnect', done)),
  );

  const { businessName, password } = owner;
  if (what === 'shop') await owner.ok('DELETE', `/api/shops/${shopId}`);
  else await owner.ok('DELETE', '/api/business', { businessName, password });
  await Promise.all(dropped);
  const phone = await openPhone(other.url);
  for (const topic of topics) expect(await phone.follow(topic, request)).toMatch(/-(off|found)$/);
});

test('a phone holds one room of each topic, and is refused once it has asked too often', async () => {
  const { shopId, tomorrow } = await openPhoneShop(one.url);
  const { socket, follow: ask } = await openPhone(other.url);
  const roomsBefore = other.channels.countRooms();
  const asking = Array.from({ length: MAX_FOLLOWS }, (_, at) =>
    socket.emitWithAck('follow-slots', { shopId, date: `${2000 + at}-01-01` }),
  );
  expect(await Promise.all(asking)).toEqual(asking.map(() => ({ result: true })));
  // The phones of earlier tests may still be leaving theirs.
  expect(other.channels.countRooms()).toBeLessThanOrEqual(roomsBefore + 1);
  expect(await ask('slots', { shopId, date: tomorrow })).toBe('too-many-requests');
});

test('an address that is full of phones still connects its screens', async () => {
  const { owner } = await openPhoneShop(other.url);
  const from = (address) => ({ extraHeaders: { 'x-forwarded-for': `192.0.2.1, ${address}` } });
  const crowded = from('198.51.100.7');
  const phones = [];
  while (phones.length < MAX_PHONES_AT_ADDRESS)
    phones.push(
      ...(await Promise.all(Array.from({ length: 100 }, () => openPhone(other.url, crowded)))),
    );

  await expect(openPhone(other.url, crowded)).rejects.toMatchObject({ code: 'too-many-requests' });
  await openPhone(other.url, from('198.51.100.8'));
  await connectDisplay(other.url, owner.key, crowded);
  phones[0].socket.close();
  await eventually(() => openPhone(other.url, crowded));
});
