import { beforeAll, describe, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { firstShop, pausePhoneOrders, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, wallTimeAt } from '#shared/schedule/zone.ts';

const server = sharedServer();

const change = (owner, { id }, changes) => owner.request('PATCH', `/api/shops/${id}`, changes);
const moveBusiness = (owner, timeZone) => owner.ok('PATCH', '/api/business', { timeZone });
const zonesOf = async (owner) => (await owner.ok('GET', '/api/shops')).map((shop) => shop.timeZone);

/** Makes a shop's record what the first release would have stored. */
const makeOlder = ({ id }, fields) =>
  server.db
    .collection('shops')
    .updateOne({ _id: id }, { $set: fields, $unset: { nameKey: 1, hasOwnTimeZone: 1 } });

test('a shop keeps its own zone when the business moves there and away again', async () => {
  const owner = await signUp(server.url);
  await moveBusiness(owner, 'Europe/London');
  await addShop(owner);
  await addShop(owner, { timeZone: 'Asia/Tokyo' });
  await makeOlder(await addShop(owner), { timeZone: 'Asia/Tokyo' });
  await makeOlder(await addShop(owner), { timeZone: 'Europe/London' });

  await moveBusiness(owner, 'Asia/Tokyo');
  expect(new Set(await zonesOf(owner))).toEqual(new Set(['Asia/Tokyo']));
  await moveBusiness(owner, 'Europe/London');
  expect(await zonesOf(owner)).toEqual([
    'Europe/London',
    'Europe/London',
    'Asia/Tokyo',
    'Asia/Tokyo',
    'Europe/London',
  ]);
});

test('a shop can be given a zone of its own, and the business’s again', async () => {
  const owner = await signUp(server.url);
  await moveBusiness(owner, 'Europe/London');
  const [pinned, freed] = [await addShop(owner), await addShop(owner, { timeZone: 'Asia/Tokyo' })];
  await change(owner, pinned, { timeZone: 'Europe/London' });
  expect((await change(owner, freed, { timeZone: null })).body.timeZone).toBe('Europe/London');

  await moveBusiness(owner, 'Europe/Paris');
  expect(await zonesOf(owner)).toEqual(['Europe/Paris', 'Europe/London', 'Europe/Paris']);
});

test('a name is taken in any case or spacing, until its shop is removed', async () => {
  const owner = await signUp(server.url);
  const [hall, other] = [await addShop(owner, { name: 'Market Hall' }), await addShop(owner)];
  const taken = { code: 'name-taken', message: 'You already have a shop called “Market Hall”.' };
  for (const name of ['market  HALL', 'MarketHall', 'Ｍarket\u200b Hall']) {
    expect((await owner.request('POST', '/api/shops', { name })).body.error).toEqual(taken);
    expect((await change(owner, other, { name })).body.error).toEqual(taken);
  }
  expect((await change(owner, hall, { name: 'MARKET HALL' })).status).toBe(200);
  await addShop(await signUp(server.url), { name: 'Market Hall' });

  await owner.ok('DELETE', `/api/shops/${hall.id}`);
  await addShop(owner, { name: 'Market Hall' });
});

test('of several people who give one name at once, one succeeds', async () => {
  const owner = await signUp(server.url);
  const shop = await addShop(owner);
  const replies = await Promise.all([
    ...['Quay', 'quay', 'QUAY'].map((name) => owner.request('POST', '/api/shops', { name })),
    change(owner, shop, { name: 'Quay' }),
  ]);
  expect(replies.flatMap(({ body }) => body.error?.code ?? [])).toEqual(
    Array(3).fill('name-taken'),
  );
});

const SUNDAY_INTO_MONDAY = [
  { weekday: 1, opens: '01:00', closes: '09:00' },
  { weekday: 7, opens: '20:00', closes: '02:00' },
];

test('hours that overlap are refused, and named', async () => {
  const owner = await signUp(server.url);
  const fields = { name: 'Quay', openingHours: SUNDAY_INTO_MONDAY };
  const message =
    'These hours overlap: Sunday 20:00 to 02:00 the next day, and Monday 01:00 to 09:00.';
  expect((await owner.request('POST', '/api/shops', fields)).body.error.message).toBe(message);
  expect((await change(owner, await addShop(owner), fields)).body.error.message).toBe(message);
});

test('older shops that share a name and have overlapping hours can still be edited', async () => {
  const owner = await signUp(server.url);
  const old = { name: 'Quay', openingHours: SUNDAY_INTO_MONDAY };
  const twins = [await addShop(owner), await addShop(owner)];
  for (const shop of twins) await makeOlder(shop, old);

  for (const shop of twins) {
    expect((await change(owner, shop, { ...old, timeZone: 'Asia/Tokyo' })).status).toBe(200);
  }
  expect((await owner.request('POST', '/api/shops', { name: 'quay' })).status).toBe(409);
});

test('a shop has the business’s language and no second one, until it is given its own', async () => {
  const owner = await signUp(server.url);
  const shop = await addShop(owner);
  expect(shop).toMatchObject({ language: null, secondLanguage: null });
  const own = { language: 'de', secondLanguage: 'en' };
  expect(await addShop(owner, own)).toMatchObject(own);
  expect((await change(owner, shop, own)).body).toMatchObject(own);
  expect((await change(owner, shop, { name: 'Quay' })).body).toMatchObject(own);

  const none = { language: null, secondLanguage: null };
  expect((await change(owner, shop, none)).body).toMatchObject(none);
});

test('an unknown language is refused, and so is one language twice', async () => {
  const owner = await signUp(server.url);
  const shop = await addShop(owner, { language: 'de', secondLanguage: 'en' });
  const refusalOf = async (changes) => (await change(owner, shop, changes)).body.error.message;

  for (const changes of [{ language: 'tlh' }, { secondLanguage: 'DE' }, { language: 7 }])
    expect(await refusalOf(changes)).toMatch(/^The language must be one of these: en, de/);
  for (const changes of [{ secondLanguage: 'de' }, { language: 'en' }, { language: null }])
    expect(await refusalOf(changes)).toBe('The second language must differ from the shop’s own.');
  const twice = { name: 'Quay', secondLanguage: 'en' };
  expect((await owner.request('POST', '/api/shops', twice)).status).toBe(400);
});

test('a shop’s tax is set, kept, noted in the history and removed', async () => {
  const owner = await signUp(server.url);
  const tax = { isAdded: true, standardPercent: 8.875, reducedPercent: 4.5 };
  expect((await addShop(owner, { tax })).tax).toEqual(tax);
  const shop = await addShop(owner, { name: 'Quay' });
  expect(shop.tax).toBeNull();

  const included = { isAdded: false, standardPercent: 20 };
  for (const changes of [{ tax }, { tax }, { tax: included }]) await change(owner, shop, changes);
  expect((await change(owner, shop, { name: 'Quay' })).body.tax).toEqual(included);
  expect((await change(owner, shop, { tax: null })).body.tax).toBeNull();
  const history = JSON.stringify(await owner.ok('GET', '/api/history'));
  expect([...new Set(history.match(/\w+ the tax of [^"]+/g))]).toEqual([
    'Removed the tax of the shop “Quay”.',
    'Changed the tax of the shop “Quay”: 20%, included in prices.',
    'Changed the tax of the shop “Quay”: 8.875% and 4.5%, added to prices.',
  ]);
});

test('an impossible tax is refused, with the reason', async () => {
  const owner = await signUp(server.url);
  const shop = await addShop(owner);
  const refusalOf = async (fields) => {
    const tax = { isAdded: false, standardPercent: 7, ...fields };
    return (await change(owner, shop, { tax })).body.error.message;
  };
  for (const standardPercent of [-1, 100.5, 7.00001, '7', undefined])
    expect(await refusalOf({ standardPercent })).toMatch(/^A tax rate is a percentage from 0/);
  expect(await refusalOf({ reducedPercent: -5 })).toMatch(/^A tax rate is/);
  expect(await refusalOf({ reducedPercent: 19 })).toMatch(/^The reduced rate cannot be higher/);
  expect(await refusalOf({ reduced: 5 })).toBe('There is no field "reduced".');
  expect(await refusalOf({ isAdded: undefined })).toMatch(/tax.isAdded/);
});

test('phone orders are off until they are turned on, which needs no settings', async () => {
  const owner = await signUp(server.url);
  const shop = await addShop(owner);
  expect(shop.phoneOrders).toBeNull();
  expect(shop).not.toHaveProperty('orderingUrl');

  const { phoneOrders, orderingUrl } = await turnOnPhoneOrders(owner, { shopId: shop.id });
  expect(phoneOrders).toEqual({
    leadMinutes: 15,
    slotMinutes: 15,
    ordersPerSlot: 5,
    daysAhead: 7,
    closedDates: [],
    isPaused: false,
  });
  expect(orderingUrl).toBe(`${server.url}/order/${shop.id}`);
  expect((await firstShop(owner)).phoneOrders).toBeNull();
  expect((await pausePhoneOrders(owner, shop.id)).phoneOrders.isPaused).toBe(true);
  expect((await change(owner, shop, { phoneOrders: null })).body).toEqual(shop);
});

describe('the settings of phone orders', () => {
  let owner;
  beforeAll(async () => (owner = await signUp(server.url, { timeZone: NOON_ZONE })));

  const inDays = (days) => dateOf(wallTimeAt(Date.now(), NOON_ZONE) + days * DAY_MS);
  const openShop = async (fields) =>
    turnOnPhoneOrders(owner, { shopId: (await addShop(owner)).id, ...fields });
  const set = (shop, phoneOrders) => change(owner, shop, { phoneOrders });
  const changeDates = ({ id }, body) =>
    owner.request('PATCH', `/api/shops/${id}/closed-dates`, body);
  const reasonOf = async (reply) => (await reply).body.error.message;

  test('keep what each of several people changes at once, and a pause', async () => {
    const shop = await openShop({ closedDates: [inDays(1)] });
    await Promise.all([
      set(shop, { leadMinutes: 0 }),
      set(shop, { daysAhead: 90 }),
      pausePhoneOrders(owner, shop.id),
      changeDates(shop, { add: [inDays(3)] }),
      changeDates(shop, { add: [inDays(2)], remove: [inDays(1)] }),
    ]);
    expect((await set(shop, { isPaused: false })).body.phoneOrders).toEqual({
      ...shop.phoneOrders,
      leadMinutes: 0,
      daysAhead: 90,
      closedDates: [inDays(2), inDays(3)],
      isPaused: true,
    });
  });

  test('come back with phone orders, unpaused, and each change is in the history', async () => {
    const shop = await openShop({ slotMinutes: 30 });
    for (const changes of [
      { ordersPerSlot: 2 },
      { ordersPerSlot: 2 },
      { closedDates: [inDays(1)] },
    ])
      await set(shop, changes);
    for (const isPaused of [true, true]) await pausePhoneOrders(owner, shop.id, isPaused);
    for (const off of [null, null]) await set(shop, off);
    const pause = owner.request('PATCH', `/api/shops/${shop.id}/phone-pause`, { isPaused: false });
    for (const reply of [await pause, await changeDates(shop, {})])
      expect(reply.body.error.code).toBe('phone-orders-off');

    const kept = { ...shop.phoneOrders, ordersPerSlot: 2, closedDates: [inDays(1)] };
    expect((await set(shop, {})).body.phoneOrders).toEqual(kept);
    const { entries } = await owner.ok('GET', '/api/history');
    expect(entries.slice(0, 6).map(({ text }) => text.replace(` at ${shop.name}`, ''))).toEqual([
      'Turned phone orders on.',
      'Turned phone orders off.',
      'Paused phone orders.',
      'Changed the closed dates of phone orders.',
      'Changed the pickup times of phone orders.',
      'Turned phone orders on.',
    ]);
  });

  test('hold each closed date once, in order, from today, and no more than the limit', async () => {
    const shop = await openShop({ closedDates: [2, -1, 0, 2].map(inDays) });
    expect(shop.phoneOrders.closedDates).toEqual([0, 2].map(inDays));
    expect(await reasonOf(changeDates(shop, { add: [inDays(-1)] }))).toBe('That date has passed.');

    const many = Array.from({ length: 101 }, (_, days) => inDays(days));
    expect((await changeDates(shop, { add: many.slice(0, -1) })).status).toBe(200);
    for (const reply of [
      set(shop, { closedDates: many }),
      changeDates(shop, { add: many.slice(-1) }),
    ])
      expect(await reasonOf(reply)).toBe('A shop can have at most 100 closed dates.');
  });

  test('are refused with the reason when they are impossible', async () => {
    const shop = await openShop();
    for (const [field, values, reason] of [
      ['leadMinutes', [-1, 2881, null], /^The lead time is .* from 0 to 2,?880/],
      ['slotMinutes', [4, 241, 7.5], /^A slot lasts .* from 5 to 240/],
      ['ordersPerSlot', [0, 1001, '5'], /^A slot takes .* from 1 to 1,?000/],
      ['daysAhead', [-1, 91], /^The days ahead are .* from 0 to 90/],
      ['closedDates', [['2999-02-29'], ['25/12/2999'], [{}]], /^A closed date must be a real/],
      ['lead', [5], /^There is no field "lead"/],
    ] as const) {
      for (const value of values)
        expect(await reasonOf(set(shop, { [field]: value }))).toMatch(reason);
    }
    expect((await set(shop, {})).body).toEqual(shop);
  });

  test('give the address that the server is set to, and say how far it reaches', async () => {
    expect(await owner.ok('GET', '/api/ordering-address')).toEqual({
      origin: server.url,
      reach: 'none',
      mayLackProxy: true,
    });
  });
});
