import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { digest } from '#server/platform/runtime/random.ts';
import { createClient } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { openPhoneShop } from '#server/testing/phones.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { MAX_MAILS_OF_BUSINESS, MAX_MAILS_TO_RECIPIENT } from './mailing.ts';

let mail, one, other;
beforeAll(async () => {
  mail = await startMailServer();
  const settings = { MONGODB_URI: newDatabaseUri(), ...mail.settings };
  [one, other] = [await startServer(settings), await startServer(settings)];
});
afterAll(() => Promise.all([one.close(), other.close(), mail.close()]));

const newAddress = () => `${randomUUID()}@example.com`;
const subjectsTo = (address) => mail.to(address).map(({ subject }) => subject);
const arrives = (address, count = 1) =>
  eventually(() => expect(mail.to(address)).toHaveLength(count));

/** A business's mails go in turn, so those that were due before this one have been dealt with. */
async function settle({ place }) {
  const email = newAddress();
  await place({ email });
  await arrives(email);
}

test('each mail comes once, from the business, in the customer’s language and with none of their words', async () => {
  const shop = await openPhoneShop(one.url, {}, { businessName: 'Pies, "Tarts" & <Co>' });
  const [email, key] = [newAddress(), randomUUID()];
  const lines = [{ productId: shop.pie.id, quantity: 2, note: 'Planted note' }];
  const [{ at: pickupAt }] = await shop.slots();
  const fields = { email, lines, pickupAt, name: 'Planted name', phone: '555 0199', locale: 'de' };
  const [order] = await Promise.all(
    [one, other].map(({ url }) => shop.place({ ...fields, key, url })),
  );
  await arrives(email);
  await shop.move(order, 'new', 'ready');
  await arrives(email, 2);
  await shop.move(order, 'ready', 'preparing');
  await shop.move(order, 'preparing', 'ready');
  await settle(shop);

  expect(subjectsTo(email)).toEqual([
    'Pies, "Tarts" & <Co> hat Ihre Bestellung 1 erhalten',
    'Ihre Bestellung 1 bei Pies, "Tarts" & <Co> ist fertig',
  ]);
  for (const message of mail.to(email)) {
    expect(message.recipients).toEqual([email]);
    expect(message.from.value).toEqual([
      { name: shop.owner.businessName, address: mail.settings.MAIL_FROM },
    ]);
    expect(message.text).toContain(`/order/${shop.shopId}/status#${order.secret}`);
    expect(message.text).toMatch(/^Abholung: .* 00:00$/m);
    expect(JSON.stringify(message)).not.toMatch(/Planted|555 0199/);
  }
});

test('an address with a second recipient, a header or a name is refused', async () => {
  const { place } = await openPhoneShop(one.url);
  const ann = 'a@example.com';
  for (const email of [`${ann}, b@example.com`, `${ann}\r\nBcc: b@example.com`, `"Win" <${ann}>`])
    await expect(place({ email })).rejects.toThrow('invalid-email');
});

test('an order is placed while the mail server keeps its mail waiting', async () => {
  const shop = await openPhoneShop(one.url);
  const email = newAddress();
  let take;
  const taking = new Promise((done) => (take = done));
  mail.beforeTaking = () => taking;
  await shop.place({ email });
  expect(mail.to(email)).toEqual([]);
  take();
  await arrives(email);
});

test('one mailbox gets only its share however it is spelt, and still gets a password reset', async () => {
  const shop = await openPhoneShop(one.url);
  const spellings = Array.from({ length: MAX_MAILS_TO_RECIPIENT + 1 }, (_, at) =>
    shop.owner.email.replace('@', `+${at}@`),
  );
  for (const email of spellings) await shop.place({ email });
  await settle(shop);
  await eventually(() => expect(spellings.flatMap(mail.to)).toHaveLength(MAX_MAILS_TO_RECIPIENT));

  await createClient(one.url).ok('POST', '/api/auth/reset', { email: shop.owner.email });
  await arrives(shop.owner.email);
});

test('a business that has sent its day’s confirmations still says when an order is ready', async () => {
  const shop = await openPhoneShop(one.url);
  await settle(shop);
  const { businessId } = await one.db.collection('shops').findOne({ _id: shop.shopId });
  const key = `order-mail-of:${digest(`placed ${businessId}`)}`;
  await one.db
    .collection('rate_limits')
    .updateOne({ key }, { $set: { points: MAX_MAILS_OF_BUSINESS } });

  const email = newAddress();
  await shop.move(await shop.place({ email }), 'new', 'ready');
  await arrives(email);
  expect(subjectsTo(email)).toEqual([expect.stringMatching(/is ready$/)]);
});

test('a mail that is put off is tried again, also after a restart, and counts once towards the day’s total', async () => {
  const own = await startMailServer();
  const settings = { MONGODB_URI: newDatabaseUri(), CUSTOMER_MAILS_PER_DAY: '2', ...own.settings };
  let server = await startServer(settings);
  const db = one.db.client.db(server.db.databaseName);
  const orders = db.collection('orders');
  const counted = async () =>
    (await db.collection('rate_limits').findOne({ key: /^order-mail:/ }))?.points;
  const [refused, putOff, stale, tooMany] = Array.from({ length: 4 }, newAddress);
  try {
    const shop = await openPhoneShop(server.url);
    // The operator's news of the sign-up must not be the one that is refused.
    await eventually(() => expect(own.to(own.settings.MAIL_FROM)).toHaveLength(1));
    own.rejects = 'recipient';
    await shop.place({ email: refused });
    await eventually(() => expect(own.rejected).toBe(1));
    own.rejectionCode = 451;
    await shop.place({ email: putOff });
    await shop.place({ email: stale });
    const waiting = { 'mailAfter.placed': { $gt: new Date() } };
    await eventually(async () => expect(await orders.countDocuments(waiting)).toBe(2));
    await server.close();
    expect(own.rejected).toBe(3);

    await orders.updateMany({}, { $set: { 'mailAfter.placed': new Date() } });
    await orders.updateOne({ email: stale }, { $set: { movedAt: new Date(0) } });
    own.rejects = undefined;
    server = await startServer(settings);
    await eventually(() => expect(own.to(putOff)).toHaveLength(1));
    await (await openPhoneShop(server.url)).place({ email: tooMany });
    await eventually(async () => expect(await counted()).toBe(3));
  } finally {
    await server.close();
    await own.close();
  }
  expect([refused, stale, tooMany].flatMap(own.to)).toEqual([]);
});
