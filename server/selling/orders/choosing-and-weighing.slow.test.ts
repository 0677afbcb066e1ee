import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addKiosk, addProduct } from '#server/testing/shop.ts';
import { connectEditor } from '#server/testing/sockets.ts';

let server, full, owner;

// The second server finds its disk full, so each weighing there shows that weighing still works.
beforeAll(async () => {
  const MONGODB_URI = newDatabaseUri();
  server = await startServer({ MONGODB_URI });
  full = await startServer({ MONGODB_URI, DISK_RESERVE_MB: '1000000000' });
  owner = await signUp(server.url, { timeZone: NOON_ZONE });
});
afterAll(() => Promise.all([server.close(), full.close()]));

async function openShop(tax?) {
  const { id: shopId } = await addShop(owner);
  if (tax) await owner.ok('PATCH', `/api/shops/${shopId}`, { tax });
  return { ...(await addKiosk(owner, { shopId })), shopId };
}

const addCut = (fields = {}) =>
  addProduct(owner, { name: 'Ribeye', unit: 'kg', priceCents: 4000, ...fields });
const line = (product, quantity, rest = {}) => ({ productId: product.id, quantity, ...rest });
const answerOf = ({ status, body }) => [status, body.error?.code];
const weigh = (order, at, body, on = full) =>
  createClient(on.url, owner.cookie).request(
    'PATCH',
    `/api/orders/${order.id}/lines/${order.lines[at]?.id ?? 'none'}`,
    body,
  );

test('an order keeps its choices, notes, name and tax, and its key fits no other', async () => {
  const kiosk = await openShop({ isAdded: true, standardPercent: 8.875 });
  const { id, choices } = await owner.ok('POST', '/api/option-sets', {
    name: 'Extras',
    min: 1,
    max: 2,
    choices: [50, 80].map((priceCents) => ({ name: `Extra ${priceCents}`, priceCents })),
  });
  const [oat, shot] = choices.map((choice) => choice.id);
  const latte = await addProduct(owner, { name: 'Latte', priceCents: 400, optionSetIds: [id] });
  const first = line(latte, 2, { choiceIds: [shot, oat], note: ' Extra\nhot ' });
  const second = line(latte, 1, { choiceIds: [oat] });
  const send = (lines, rest = {}) => kiosk.order(lines, { key: 'one', name: '<Sam>', ...rest });

  expect(answerOf(await send([line(latte, 1)]))).toEqual([400, 'invalid-choice']);
  for (const wrong of [{ note: 'x'.repeat(141) }, { note: '\u0007' }, { choiceIds: oat }])
    expect(answerOf(await send([{ ...second, ...wrong }]))).toEqual([400, 'invalid-input']);
  const untaxed = { shown: { totalCents: 1510 } };
  expect(answerOf(await send([first, second], untaxed))).toEqual([409, 'price-changed']);

  const { body: order } = await send([first, second], { shown: { totalCents: 1644 } });
  expect(order).toMatchObject({
    name: '<Sam>',
    taxCents: 134,
    totalCents: 1644,
    lines: [
      { totalCents: 1060, note: 'Extra hot', choices: [{ name: 'Extra 50' }, { id: shot }] },
      { totalCents: 450 },
    ],
  });
  expect((await owner.ok('GET', `/api/orders?shopId=${kiosk.shopId}`)).orders).toEqual([order]);
  const sameAgain = [
    { ...first, choiceIds: [oat, shot] },
    { ...second, note: ' ' },
  ];
  expect((await send(sameAgain)).body).toEqual(order);
  for (const reply of [
    await send([{ ...first, note: 'Cold' }, second]),
    await send([first, { ...second, choiceIds: [shot] }]),
    await send([first, second], { name: 'Kim' }),
  ])
    expect(answerOf(reply)).toEqual([409, 'key-reused']);
});

test('a weight is charged as agreed, can be corrected and cleared, and the queue and Sales follow', async () => {
  const kiosk = await openShop({ isAdded: true, standardPercent: 20, reducedPercent: 10 });
  const { shopId } = kiosk;
  const steak = await addCut({ pieceWeight: 300, taxRate: 'reduced' });
  const bacon = await addCut({ name: 'Bacon', unit: 'lb', priceCents: 1499 });
  const offer = await owner.ok('POST', '/api/offers', { productIds: [steak.id], percentOff: 25 });
  const { body: order } = await kiosk.order([line(steak, 600, { pieces: 2 }), line(bacon, 100)]);
  expect(order).toMatchObject({ totalCents: 1800 + 180 + 1499 + 300, isEstimate: true });

  const { socket } = await connectEditor(owner);
  let queue;
  socket.on('orders-changed', (snapshot) => (queue = snapshot));
  await socket.emitWithAck('follow-orders', { shopId });
  const takings = async () => (await owner.ok('GET', `/api/sales?shopId=${shopId}`)).takings[0];
  await server.services.sales.refresh();

  await owner.ok('DELETE', `/api/offers/${offer.id}`);
  await owner.ok('PATCH', `/api/products/${steak.id}`, { priceCents: 9000, taxRate: 'none' });
  await owner.ok('DELETE', `/api/products/${bacon.id}`);
  await owner.ok('PATCH', `/api/shops/${shopId}`, { tax: null });

  expect((await weigh(order, 0, { weighed: 700 })).body).toMatchObject({ isEstimate: true });
  await weigh(order, 0, { weighed: 655, from: 700 });
  const { body: weighed } = await weigh(order, 1, { weighed: 125, from: null });
  expect(weighed).toMatchObject({
    lines: [{ quantity: 600, weighed: 655, totalCents: 1965, savedCents: 655 }, { weighed: 125 }],
    taxCents: 197 + 375,
    totalCents: 1965 + 1874 + 572,
    isEstimate: false,
  });
  await eventually(() => expect(queue.orders).toEqual([weighed]));
  expect(await takings()).toMatchObject({ totalCents: 4411, isEstimate: false });

  await weigh(order, 0, { weighed: null });
  expect((await weigh(order, 1, { weighed: null })).body).toEqual(order);
  expect(await takings()).toMatchObject({ totalCents: order.totalCents, isEstimate: true });
  const { entries } = await owner.ok('GET', '/api/history');
  expect(JSON.stringify(entries.slice(0, 5))).toMatch(
    /Cleared.*which was 1.25 lb.*Corrected.*from 700 g to 655 g.*Weighed “Ribeye” in order 1/,
  );
});

test('lines weighed at once on two servers all count, and a colleague’s weight is not overwritten', async () => {
  const [kiosk, cut] = [await openShop(), await addCut()];
  const { body: order } = await kiosk.order(Array.from({ length: 6 }, () => line(cut, 500)));
  await Promise.all([
    ...[1, 2, 3, 4, 5].map((at) => weigh(order, at, { weighed: 100 * at }, at % 2 ? server : full)),
    owner.request(
      'PATCH',
      `/api/orders/${order.id}`,
      { from: 'new', status: 'collected' },
      { 'idempotency-key': 'move' },
    ),
  ]);
  const rivals = await Promise.all(
    [server, full].map((on, at) => weigh(order, 0, { weighed: 600 + at, from: null }, on)),
  );
  expect(rivals.map(({ status }) => status).toSorted((x, y) => x - y)).toEqual([200, 409]);
  const won = rivals.find(({ status }) => status === 200).body;
  const { weighed } = won.lines[0];
  expect(won).toMatchObject({ status: 'collected', totalCents: 4 * (1500 + weighed) });
  expect((await weigh(order, 0, { weighed, from: null })).body).toEqual(won);
});

test('an order from before shops had tax keeps its figures, and takes only a possible weight', async () => {
  const [kiosk, cut, pie] = [await openShop(), await addCut(), await addProduct(owner)];
  const { body: order } = await kiosk.order([line(cut, 500), line(pie, 2)]);
  await server.db.collection('orders').updateOne({ _id: order.id }, { $unset: { taxCents: 1 } });
  const tax = { isAdded: true, standardPercent: 20 };
  await owner.ok('PATCH', `/api/shops/${kiosk.shopId}`, { tax });

  for (const weighed of [0, -5, 1.5, 9, 20_001, '600', undefined])
    expect(answerOf(await weigh(order, 0, { weighed }))).toEqual([400, 'invalid-input']);
  expect((await weigh(order, 1, { weighed: 100 })).body.error.message).toMatch(
    'not sold by weight',
  );
  expect(answerOf(await weigh(order, 2, { weighed: 100 }))).toEqual([404, 'line-not-found']);
  expect((await owner.ok('GET', `/api/orders?shopId=${kiosk.shopId}`)).orders).toEqual([order]);

  const stranger = await signUp(server.url);
  const path = `/api/orders/${order.id}/lines/${order.lines[0].id}`;
  expect((await stranger.request('PATCH', path, { weighed: 550 })).status).toBe(404);

  const { body } = await weigh(order, 0, { weighed: 550 });
  expect(body).toMatchObject({ totalCents: 2900, taxCents: 0, isEstimate: false });
  const cancel = { from: 'new', status: 'cancelled' };
  await owner.request('PATCH', `/api/orders/${order.id}`, cancel, { 'idempotency-key': 'off' });
  expect(answerOf(await weigh(order, 0, { weighed: 560 }))).toEqual([409, 'order-moved']);
  // By this count, a summary that was being made meanwhile knows that it is out of date.
  expect(await server.db.collection('orders').findOne({ _id: order.id })).toMatchObject({
    weighings: 1,
  });
});
