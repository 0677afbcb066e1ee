import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { DAY_MS, localDateAt } from '#shared/schedule/zone.ts';

let a, b, owner, pie, lines;

beforeAll(async () => {
  const settings = { MONGODB_URI: newDatabaseUri(), TRUST_PROXY: '1' };
  [a, b] = await Promise.all([startServer(settings), startServer(settings)]);
  owner = await signUp(a.url, { timeZone: NOON_ZONE });
  pie = await addProduct(owner);
  lines = [{ productId: pie.id, quantity: 2 }];
});
afterAll(() => Promise.all([a.close(), b.close()]));

const dayIn = (days) => localDateAt(Date.now() + days * DAY_MS, NOON_ZONE);

async function openShop(settings = {}, fields = {}) {
  const { id: shopId } = await addShop(owner, fields);
  await turnOnPhoneOrders(owner, { shopId, ...settings });
  return phoneAt(a.url, shopId);
}

test('a phone order shares the kiosk’s prices and numbers, and a pre-order takes its own day’s', async () => {
  const phone = await openShop();
  const kiosk = await addKiosk(owner, { shopId: phone.shopId });
  const [{ at: pickupAt }] = await phone.slots(dayIn(1));
  await kiosk.order(lines);
  const later = await phone.place(lines, { pickupAt });
  const path = `/api/ordering/${phone.shopId}/orders`;
  const now = await createClient(a.url).ok('POST', path, { lines, name: 'Bo' });

  expect(later).toMatchObject({ day: dayIn(1), number: 1, totalCents: 700, pickupAt });
  expect(now).toMatchObject({ day: dayIn(0), number: 2, totalCents: 700, name: 'Bo' });
  expect(now.statusUrl).toMatch(/\/order\/\w+\/status#\w{32}\.\w{64}$/);
});
