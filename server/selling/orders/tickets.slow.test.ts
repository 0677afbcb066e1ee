import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { addShop, screenOf } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addKiosk, addProduct } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';

let servers, owner, kiosk, place;

beforeAll(async () => {
  const MONGODB_URI = newDatabaseUri();
  // The second finds its disk full, which must not keep a kitchen from its tickets.
  servers = [
    await startServer({ MONGODB_URI }),
    await startServer({ MONGODB_URI, DISK_RESERVE_MB: '1000000000' }),
  ];
  owner = await signUp(servers[0].url);
  const lines = [{ productId: (await addProduct(owner)).id, quantity: 1 }];
  kiosk = await addKiosk(owner);
  place = async () => (await kiosk.order(lines)).body;
});
afterAll(() => Promise.all(servers.map((server) => server.close())));

const claim = ({ id }, kind, { key = randomUUID(), on = 0, as = owner } = {}) =>
  createClient(servers[on].url, as.cookie).request(
    'POST',
    `/api/orders/${id}/tickets`,
    { kind },
    { 'idempotency-key': key },
  );

const claimAt = ({ token }, { id }) =>
  createClient(owner.url).request('POST', `/api/orders/${id}/kiosk-ticket`, undefined, {
    authorization: `Bearer ${token}`,
  });

test('of many who claim a ticket at once, on two servers, one is first, and is again on a resend', async () => {
  const order = await place();
  const keys = Array.from({ length: 8 }, () => randomUUID());
  const round = async () =>
    (await Promise.all(keys.map((key, at) => claim(order, 'counter', { key, on: at % 2 })))).map(
      ({ body }) => body.isFirst,
    );

  const firsts = await round();
  expect(firsts.filter((isFirst) => isFirst !== false)).toEqual([true]);
  expect(await round()).toEqual(firsts);
  expect((await claim(order, 'customer')).body).toEqual({
    isFirst: true,
    order: { ...order, printed: ['counter', 'customer'] },
  });
});

test('the kiosk that took an order shares the customer’s ticket with the counter', async () => {
  const order = await place();
  expect((await claimAt(await addKiosk(owner), order)).status).toBe(404);
  expect((await claimAt(kiosk, order)).body.isFirst).toBe(true);
  expect((await claim(order, 'customer')).body.isFirst).toBe(false);
  expect((await claim(order, 'counter')).body.isFirst).toBe(true);
});

test('a refused claim takes nothing', async () => {
  const order = await place();
  const elsewhere = await addStaff(owner, 'counter', (await addShop(owner)).id);
  expect((await claim(order, 'counter', { as: elsewhere })).status).toBe(403);
  expect((await claim(order, 'counter', { as: await signUp(owner.url) })).status).toBe(404);
  expect((await claim(order, 'kitchen')).body.error.message).toMatch(/counter or customer/);
  expect((await claim(order, 'counter')).body.isFirst).toBe(true);
});

test('a kiosk’s printing is checked, kept and noted in the history', async () => {
  const path = `/api/screens/${kiosk.id}`;
  expect((await owner.request('PATCH', path, { tickets: true })).status).toBe(400);
  await owner.ok('PATCH', path, { tickets: 'automatic' });
  expect((await screenOf(owner, kiosk.id)).tickets).toBe('automatic');
  expect(JSON.stringify(await owner.ok('GET', '/api/history'))).toContain('prints tickets');
});
