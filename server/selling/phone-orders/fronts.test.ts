import { expect, test } from '@jest/globals';
import { createClient } from '#server/testing/client.ts';
import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { addOffer } from '#server/testing/offers.ts';
import { openPhone, openPhoneShop } from '#server/testing/phones.ts';
import { addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addProduct, markSoldOut } from '#server/testing/shop.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { createVisitorLimits, MAX_FOLLOWS, MAX_MENUS_AT_ADDRESS } from './visitor-limits.ts';
import { MAX_PHONES, MAX_PHONES_AT_ADDRESS } from './visitor-limits.ts';

const server = sharedServer();
const visit = (path, headers = {}) =>
  createClient(server.url).request('GET', path, undefined, headers);

test('a visitor gets the brand, the menu and its pictures, and never an old menu', async () => {
  const { owner, pie, shopId, path } = await openPhoneShop(server.url);
  await setBrand(owner, { logo: (await sendLogo(owner, twoInkLogo())).body.url, color: '#8b1e2d' });
  await addProduct(owner, { name: 'Tart', image: (await owner.upload('plain.jpg')).url });

  const { headers, body } = await visit(path);
  expect(headers.get('content-encoding')).toBe('gzip');
  expect(body.shop).toMatchObject({ shopId, sendsMail: false, phoneOrders: { isPaused: false } });
  expect(body.shop).not.toHaveProperty('shopName');
  expect((await visit(`${path}/shop`)).body).toEqual({ shop: body.shop, now: expect.any(String) });
  for (const url of [body.shop.look.brand.logo.url, body.menu.products[1].image])
    expect((await fetch(server.url + url)).status).toBe(200);

  await markSoldOut(owner, shopId, pie.id);
  const plain = await visit(path, { 'accept-encoding': 'identity' });
  expect(plain.headers.get('content-encoding')).toBeNull();
  expect(plain.body.menu.products[0].soldOut).toBe(true);
});

test('a visitor learns nothing of other shops, or of offers beyond the days on offer', async () => {
  const { owner, pie, shopId, path } = await openPhoneShop(server.url, { daysAhead: 3 });
  const stall = await addShop(owner, { name: 'Hidden stall' });
  const jam = await addProduct(owner, { name: 'Hidden jam', group: 'Hidden group' });
  await owner.ok('PATCH', `/api/shops/${shopId}/products/${jam.id}`, { isLeftOut: true });
  await owner.ok('PATCH', `/api/shops/${stall.id}/products/${pie.id}`, { priceCents: 987 });
  const inDays = (days) => ({
    scheduleType: 'later',
    scheduledDate: new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10),
    scheduledTime: '09:00',
  });
  const offer = (name, products, more) =>
    addOffer(owner, products, { name, percentOff: 10, ...more });
  await offer('Soon', [pie, jam], inDays(2));
  await offer('Hidden later', [pie], inDays(6));
  await offer('Hidden elsewhere', [pie], { shopIds: [stall.id] });
  await offer('Hidden with the jam', [jam], {});

  const { body } = await visit(path);
  expect(body.menu.offers).toMatchObject([{ name: 'Soon', productIds: [pie.id] }]);
  expect(body.menu.products).toMatchObject([{ priceCents: 350 }]);
  for (const hidden of ['Hidden', owner.email, stall.id, jam.id])
    expect(JSON.stringify(body)).not.toContain(hidden);

  const phone = await openPhone(server.url);
  for (const id of [stall.id, 'unknown']) {
    for (const part of ['', '/shop'])
      expect((await visit(`/api/ordering/${id}${part}`)).body.error.code).toBe('phone-orders-off');
    for (const topic of ['shop', 'menu', 'slots'])
      expect(await phone.follow(topic, { shopId: id, date: '2027-01-01' })).toBe(
        'phone-orders-off',
      );
  }
});

test('only its own secret, at its own shop, reads, follows or cancels an order', async () => {
  const [shop, other] = [await openPhoneShop(server.url), await openPhoneShop(server.url)];
  const [mine, theirs] = [await shop.place({ phone: '555 0100' }), await shop.place()];
  const phone = await openPhone(server.url);

  const borrowed = mine.secret.replace(mine.id, theirs.id);
  for (const [{ shopId, post }, secret, code] of [
    ...['', theirs.id, `${theirs.id}.`, borrowed].map((each) => [shop, each, 'order-not-found']),
    [other, mine.secret, 'order-not-found'],
    [shop, { $ne: '' }, 'invalid-input'],
  ]) {
    for (const part of ['status', 'cancel'])
      expect((await post(part, { secret })).body.error.code).toBe(code);
    for (const topic of ['order', 'shop'])
      expect(await phone.follow(topic, { shopId, secret })).toBe(code);
  }
  expect(phone.heard).toEqual([]);

  const { body } = await shop.post('status', { secret: mine.secret });
  expect(body).toMatchObject({ id: mine.id, name: 'Ada', status: 'new', canCancel: true });
  expect(body).not.toHaveProperty('phone');
});

test('phones are bounded at each address and in all, and one that leaves makes room', () => {
  const limits = createVisitorLimits();
  const enter = (count, addressOf) =>
    Array.from({ length: count }, (_, at) => {
      limits.requireRoom(addressOf(at));
      return limits.enter(addressOf(at));
    });
  const [leave] = enter(MAX_PHONES_AT_ADDRESS, () => 'shop');
  expect(() => limits.requireRoom('shop')).toThrow(new Refusal('too-many-requests'));
  leave();
  enter(1, () => 'shop');
  enter(MAX_PHONES - MAX_PHONES_AT_ADDRESS, String);
  expect(() => limits.requireRoom('elsewhere')).toThrow(new Refusal('too-many-requests'));
});

test('a phone that asks too often uses up only its own share of an address’s menus', async () => {
  const limits = createVisitorLimits();
  async function served(count, idOf, address = 'shop') {
    const asking = Array.from({ length: count }, (_, at) =>
      limits.spendFollow({ id: idOf(at), address }, 'menu'),
    );
    return (await Promise.allSettled(asking)).filter(({ status }) => status === 'fulfilled').length;
  }
  expect(await served(MAX_MENUS_AT_ADDRESS, () => 'greedy')).toBe(MAX_FOLLOWS);
  expect(await served(MAX_MENUS_AT_ADDRESS, String)).toBe(MAX_MENUS_AT_ADDRESS - MAX_FOLLOWS);
  expect(await served(1, () => 'far', 'elsewhere')).toBe(1);
});
