import os from 'node:os';
import { expect, test } from '@jest/globals';
import { MongoClient } from 'mongodb';
import { eventually } from '#server/testing/eventually.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { openPhone, openPhoneShop } from '#server/testing/phones.ts';
import { startProduct } from '#server/testing/product.ts';
import { newDatabaseUri, sharedServer } from '#server/testing/server.ts';
import { addKiosk } from '#server/testing/shop.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';
import { eraseCustomers } from './erasure.ts';

const server = sharedServer();
const PERSONAL = /Zelda|555 0142|zelda-mail|No onions/;

const ofZelda = ({ pie }, more = {}) => ({
  name: 'Zelda',
  phone: '555 0142',
  lines: [1, 2].map((quantity) => ({ productId: pie.id, quantity, note: `No onions ${quantity}` })),
  ...more,
});

test('a customer is erased 30 days after pickup, whatever became of the order, and Sales stay', async () => {
  const shop = await openPhoneShop(server.url);
  const { owner, shopId, tomorrow, place, post, move } = shop;
  const { at: pickupAt } = (await shop.slots()).at(-1);
  const resent = ofZelda(shop, { key: 'resent' });
  const orders = {
    collected: await place(resent),
    forgotten: await place(ofZelda(shop)),
    cancelledEarly: await place(ofZelda(shop, { pickupAt })),
    later: await place(ofZelda(shop, { pickupAt })),
  };
  await move(orders.collected, 'new', 'collected');
  await post('cancel', { secret: orders.cancelledEarly.secret });
  await (await addKiosk(owner)).order([{ productId: shop.pie.id, quantity: 1 }]);
  const today = orders.collected.day;
  const sales = () => owner.ok('GET', `/api/sales?from=${today}&to=${tomorrow}`);
  const before = await sales();
  const phone = await openPhone(server.url);
  await phone.follow('order', { shopId, secret: orders.forgotten.secret });
  const dropped = new Promise((done) => phone.socket.once('disconnect', done));

  async function keptAfter(since, ms) {
    await eraseCustomers(server.services, since + 30 * DAY_MS + ms);
    const kept = [];
    for (const [name, { id: _id, secret }] of Object.entries(orders)) {
      const stored = await server.db.collection('orders').findOne({ _id });
      const isKept = (await post('status', { secret })).status === 200;
      expect(PERSONAL.test(JSON.stringify(stored))).toBe(isKept);
      for (const field of ['secret', 'visitor']) expect(field in stored).toBe(isKept);
      if (isKept) kept.push(name);
    }
    return kept;
  }
  const placedAt = Date.parse(orders.collected.placedAt);
  expect(await keptAfter(placedAt, -MINUTE_MS)).toEqual(Object.keys(orders));
  expect(await keptAfter(Date.now(), MINUTE_MS)).toEqual(['later']);
  expect(await keptAfter(Date.parse(pickupAt), -MINUTE_MS)).toEqual(['later']);
  expect(await keptAfter(Date.parse(pickupAt), 0)).toEqual([]);

  await dropped;
  await expect(place(resent)).rejects.toThrow('key-reused');
  expect(await sales()).toEqual(before);
  expect((await owner.ok('GET', '/api/orders')).orders).toHaveLength(5);
});

test('nothing of a customer is logged, or stored anywhere but on the order, which a server erases by itself', async () => {
  const [mail, MONGODB_URI] = [await startMailServer(), newDatabaseUri()];
  const mongo = new MongoClient(MONGODB_URI, { runtimeAdapters: { os } });
  const product = await startProduct({ MONGODB_URI, LOG_LEVEL: 'debug', ...mail.settings });
  try {
    const shop = await openPhoneShop(product.url);
    const fields = ofZelda(shop, { email: 'zelda-mail@example.com' });
    mail.rejects = 'recipient';
    const [order] = await Promise.all([1, 2].map(() => shop.place({ ...fields, key: 'same' })));
    const { secret } = order;
    await expect(shop.place({ ...fields, phone: '555 0142 9', key: 'same' })).rejects.toThrow(
      'key-reused',
    );
    await shop.post('orders', { ...fields, pickupAt: 'Zelda' });
    await shop.owner.request('POST', `${shop.path}/orders`, `${JSON.stringify(fields)}}`, {
      'content-type': 'application/json',
    });
    await (await openPhone(product.url)).follow('order', { shopId: shop.shopId, secret });
    await eventually(() => expect(product.run.stderr).toContain('mail was not sent'));
    await shop.post('cancel', { secret });
    await shop.move(order, 'cancelled', 'new');
    await shop.move(order, 'new', 'cancelled');

    const isPersonal = (text) => PERSONAL.test(text) || text.includes(secret.split('.')[1]);
    async function collectionsThatKnow() {
      const names = [];
      for (const collection of await mongo.db().collections()) {
        const stored = await collection.find().toArray();
        if (isPersonal(JSON.stringify(stored))) names.push(collection.collectionName);
      }
      return names;
    }
    expect(await collectionsThatKnow()).toEqual(['orders']);
    await product.stop();
    expect(product.run.stderr).toContain('/api/ordering/:shopId/cancel');
    expect((product.run.stdout + product.run.stderr).split('\n').filter(isPersonal)).toEqual([]);

    const placedAt = new Date(Date.now() - 31 * DAY_MS);
    await mongo.db().collection('orders').updateMany({}, { $set: { placedAt } });
    await product.start();
    await eventually(async () => expect(await collectionsThatKnow()).toEqual([]));
  } finally {
    await Promise.all([product.dispose(), mail.close(), mongo.close()]);
  }
});
