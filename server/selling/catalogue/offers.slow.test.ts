import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { add, including, screenOn } from '#server/testing/included-feeds.ts';
import { addOffer } from '#server/testing/offers.ts';
import { addFeed, addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { connectDisplay } from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';
import { compile, itemsOnAir } from '#shared/programme/programme.ts';

const server = sharedServer();
const PAST = '2020-01-01T00:00:00Z';

async function twoShops() {
  const owner = await signUp(server.url, { timeZone: 'UTC' });
  const [pie, north] = [await addProduct(owner), await firstShop(owner)];
  const south = await addShop(owner, { name: 'South', timeZone: 'America/New_York' });
  const change = ({ id }, changes) => owner.ok('PATCH', `/api/offers/${id}`, changes);
  return { owner, pie, north, south, change };
}

const codeOf = async (reply) => (await reply).body.error?.code;

test('an offer is charged in its own shops until it is paused, ends or loses its shop', async () => {
  const { owner, pie, north, south, change } = await twoShops();
  const kiosk = await addKiosk(owner);
  const charge = async () =>
    (await kiosk.order([{ productId: pie.id, quantity: 2 }])).body.totalCents;
  const offer = await addOffer(owner, [pie], { count: 2, priceCents: 600, name: 'Pair' });
  expect(await charge()).toBe(600);
  await change(offer, { isPaused: true });
  expect(await charge()).toBe(700);
  await change(offer, { isPaused: false, priceCents: 500 });
  expect(await charge()).toBe(500);

  await change(offer, { expiresAt: PAST });
  expect(await owner.ok('GET', `/api/shops/${north.id}/menu`)).not.toHaveProperty('offers');
  expect(await owner.ok('GET', '/api/offers')).toHaveLength(1);

  await change(offer, { expiresAt: null, shopIds: [south.id] });
  await owner.ok('DELETE', `/api/shops/${south.id}`);
  expect(await owner.ok('GET', '/api/offers')).toEqual([]);
  expect(await charge()).toBe(700);

  const history = JSON.stringify(await owner.ok('GET', '/api/history'));
  for (const sentence of [
    'Added the offer “Pair”: 2 for $6.00.',
    'Paused the offer “Pair”.',
    'from 2 for $6.00 to 2 for $5.00.',
    'Ended the offer “Pair”.',
    'Removed the offer “Pair”.',
  ])
    expect(history).toContain(sentence);
});

test('refuses what is foreign, stale or too tangled, and adds a resent offer once', async () => {
  const { owner, pie } = await twoShops();
  const other = await twoShops();
  const post = (fields, headers?) =>
    owner.request(
      'POST',
      '/api/offers',
      { productIds: [pie.id], priceCents: 1, ...fields },
      headers,
    );

  expect(await codeOf(post({ productIds: [other.pie.id] }))).toBe('product-not-found');
  expect(await codeOf(post({ shopIds: [other.north.id] }))).toBe('shop-not-found');
  expect(await codeOf(post({ expected: { currency: 'EUR' } }))).toBe('item-changed');
  const later = { scheduleType: 'later', scheduledDate: '2990-01-02' };
  expect(await codeOf(post({ ...later, expiresAt: '2990-01-01T00:00:00Z' }))).toBe('invalid-input');

  const key = { 'idempotency-key': 'once' };
  const [first, again] = [await post({ count: 30 }, key), await post({ count: 30 }, key)];
  expect(again).toMatchObject({ status: 201, body: first.body });
  expect(await codeOf(post({ id: first.body.id }))).toBe('in-use');
  const productIds = [pie.id, (await addProduct(owner)).id];
  expect(await codeOf(post({ count: 30, productIds }))).toBe('limit-reached');
  expect(await owner.ok('GET', '/api/offers')).toHaveLength(1);
});

test('an editor of one shop neither changes nor learns what the others offer', async () => {
  const { owner, pie, north, south } = await twoShops();
  const limits = { feedIds: [owner.feedId], shopIds: [north.id] };
  const editor = await addStaff(owner, 'editor', undefined, {}, limits);
  const everywhere = await addOffer(owner, [pie]);
  const shared = await addOffer(owner, [pie], { percentOff: 5, shopIds: [north.id, south.id] });
  await addOffer(owner, [pie], { percentOff: 5, shopIds: [south.id] });
  const own = await addOffer(editor, [pie], { percentOff: 5, shopIds: [north.id] });

  const seen = await editor.ok('GET', '/api/offers');
  expect(seen.map(({ id }) => id)).toEqual([everywhere.id, shared.id, own.id]);
  expect(seen[1]).toMatchObject({ shopIds: [north.id], hasOtherShops: true });
  expect((await editor.ok('GET', '/api/catalogue')).offers).toEqual(seen);
  for (const [method, path, body] of [
    ['POST', '', { productIds: [pie.id], percentOff: 5 }],
    ['PATCH', `/${own.id}`, { shopIds: null }],
    ['PATCH', `/${shared.id}`, { shopIds: [north.id] }],
    ['DELETE', `/${everywhere.id}`],
  ] as const)
    expect(await codeOf(editor.request(method, `/api/offers${path}`, body))).toBe('forbidden');
});

test('a slide in an included feed is on air only where and while its offer can be had', async () => {
  const { owner, pie, north, south, change } = await twoShops();
  const happyHour = { scheduleType: 'daily', scheduledTime: '16:00', scheduledEndTime: '18:00' };
  const offer = await addOffer(owner, [pie], { priceCents: 300, ...happyHour });
  const deals = await addFeed(owner, 'Deals');
  const slide = { type: 'offer', title: 'Happy hour', offerId: offer.id };
  await add(owner, deals, slide);
  await add(owner, { id: owner.feedId }, including(deals));
  const screens = [
    [await screenOn(server, owner), north.id],
    [await screenOn(server, owner, { shopId: south.id }), south.id],
    [await connectDisplay(server.url, owner.key)],
  ];
  /** At that time in UTC: in the north, in New York, and on a public display. */
  const expectOnAir = (time, wanted) =>
    eventually(() => {
      const at = Date.parse(`${new Date().getUTCFullYear() + 1}-01-15T${time}Z`);
      const counts = screens.map(
        ([{ feeds }, id]) => itemsOnAir(compile(feeds.at(-1), id), at).length,
      );
      expect(counts).toEqual(wanted);
    });

  await expectOnAir('15:59', [0, 0, 0]);
  await expectOnAir('16:00', [1, 0, 1]);
  await expectOnAir('21:00', [0, 1, 0]);
  await change(offer, { scheduleType: 'now' });
  await expectOnAir('12:00', [1, 1, 1]);

  await markSoldOut(owner, north.id, pie.id);
  await expectOnAir('12:00', [0, 1, 0]);
  await markSoldOut(owner, north.id, pie.id, false);
  await owner.ok('PATCH', `/api/shops/${south.id}/products/${pie.id}`, { priceCents: 300 });
  await expectOnAir('12:00', [1, 0, 1]);
  await change(offer, { isPaused: true });
  await expectOnAir('12:00', [0, 0, 0]);
  await change(offer, { isPaused: false, priceCents: 200, shopIds: [south.id] });
  await expectOnAir('12:00', [0, 1, 0]);
  await change(offer, { shopIds: null });
  await expectOnAir('12:00', [1, 1, 1]);
  await owner.ok('DELETE', `/api/offers/${offer.id}`);
  await expectOnAir('12:00', [0, 0, 0]);

  const added = owner.request('POST', owner.itemsPath, { content: slide });
  expect(await codeOf(added)).toBe('offer-not-found');
});
