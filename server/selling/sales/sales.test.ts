import { expect, jest, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, firstShop } from '#server/testing/shop.ts';
import { connectScreen } from '#server/testing/sockets.ts';
import { batchOf, idleBatch, itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { SALES_EXPORTS, SALES_PERIODS } from '#shared/reports/sales/sales.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { fullMenuIn, menuIn } from './testing/menus.ts';
import { comparable, dated, naiveReport } from './testing/naive-report.ts';
import { randomOrders } from './testing/random-orders.ts';

const server = sharedServer();

const businessIdOf = async (shop) =>
  (await server.db.collection('shops').findOne({ _id: shop.id }))!.businessId;

async function openShop() {
  const owner = await signUp(server.url, { timeZone: NOON_ZONE });
  const kiosk = await addKiosk(owner);
  return {
    owner,
    ribeye: await addProduct(owner, { name: 'Ribeye', unit: 'kg', priceCents: 4299 }),
    pie: await addProduct(owner, { name: '=Pie()', priceCents: 350 }),
    buy: async (...lines) =>
      (await kiosk.order(lines.map(([{ id }, quantity]) => ({ productId: id, quantity })))).body,
    report: (more = '') => owner.ok('GET', `/api/sales?period=today${more}`),
    csv: async (name) => (await owner.ok('GET', `/api/sales/${name}.csv`)).trim().split('\r\n'),
  };
}

test.each([
  ['New York’s clocks went forward, and Sydney is in Monday', '2027-03-15T03:30Z', 1],
  ['New York’s clocks went back, and Sydney is in a new week', '2026-11-01T18:00Z', 2],
  ['Sydney is in a new month, and New York is not', '2027-03-31T15:00Z', 3],
])('agrees with a naive model when %s', async (_, instant, seed) => {
  const now = Date.parse(instant);
  const owner = await signUp(server.url, { timeZone: 'America/New_York' });
  const first = await firstShop(owner);
  const sydney = await addShop(owner, { timeZone: 'Australia/Sydney' });
  const removed = await addShop(owner, { name: 'Stall', timeZone: 'America/New_York' });
  await owner.ok('DELETE', `/api/shops/${removed.id}`);
  const shops = [first, sydney, removed];
  const businessId = await businessIdOf(first);
  const menus = [menuIn('USD'), menuIn('USD', ['each', 'kg']), menuIn('JPY', ['each'])];
  menus.push(fullMenuIn('USD', true), fullMenuIn('USD', false), fullMenuIn('JPY', false));
  const trade = { businessId, shops, menus, seed, count: 400 };
  const phones = { now, codeIds: ['poster', 'board', 'offer'] };
  const orders = randomOrders({
    ...trade,
    phones,
    from: now - 8 * DAY_MS,
    until: now + 2 * DAY_MS,
  });
  const known = dated(orders, (shopId) => shops.find(({ id }) => id === shopId).timeZone);

  // The server's own refreshing is left to race with the reports.
  await server.db.collection<(typeof orders)[number]>('orders').insertMany(orders);
  for (const period of SALES_PERIODS) {
    for (const shopId of [undefined, sydney.id]) {
      const chosen = known.filter((order) => !shopId || order.shopId === shopId);
      const report = await server.services.sales.report({ businessId }, { period, shopId }, now);
      expect(report.orders).toBeGreaterThan(0);
      expect(comparable(report)).toEqual(naiveReport(chosen, period, now));
    }
    await server.services.sales.refresh();
  }
});

test('follows each move at the counter at once, whatever had been summarised', async () => {
  const { owner, ribeye, pie, buy, report } = await openShop();
  expect(await report()).toMatchObject({ orders: 0, takings: [], products: [], pairs: [] });
  const move = async (order, status) => {
    await server.services.sales.refresh();
    await owner.ok('PATCH', `/api/orders/${order.id}`, { from: 'new', status });
    return report();
  };

  const weighed = await buy([ribeye, 600], [pie, 1]);
  const plain = await buy([pie, 2]);
  expect(await report()).not.toHaveProperty('timeToReady');
  expect(await move(plain, 'ready')).toMatchObject({
    takings: [{ totalCents: 3629, averageCents: 1815, isEstimate: true }],
    timeToReady: { orders: 1 },
    pairs: [{ products: [{ name: '=Pie()' }, { name: 'Ribeye' }], orders: 1 }],
  });
  expect(await move(weighed, 'cancelled')).toMatchObject({
    orders: 1,
    cancelled: 1,
    takings: [{ totalCents: 700, isEstimate: false }],
    products: [{ id: pie.id, pieces: 2 }],
    pairs: [],
  });
});

test('counts renamed and removed products, and exports currencies and units apart', async () => {
  const { owner, ribeye, pie, buy, report, csv } = await openShop();
  await buy([ribeye, 600], [pie, 2]);
  await owner.ok('PATCH', '/api/catalogue', {
    currency: { code: 'JPY', locale: 'ja-JP' },
    roundPrices: true,
  });
  await owner.ok('PATCH', `/api/products/${ribeye.id}`, { unit: 'each', priceCents: 900 });
  await buy([ribeye, 1]);
  await owner.ok('PATCH', `/api/products/${ribeye.id}`, { name: 'Steak' });
  await owner.ok('DELETE', `/api/products/${pie.id}`);

  const { to, products, hours } = await report();
  expect(products.map(({ isRemoved }) => isRemoved)).toEqual([false, true]);
  expect(await csv('products')).toEqual([
    '"Product","Product id","Orders","Pieces","Grams","Currency","Takings","Takings are estimated"',
    `"Steak","${ribeye.id}",2,1,600,"USD",25.79,"yes"`,
    `"Steak","${ribeye.id}","","","","JPY",900,"no"`,
    `"'=Pie()","${pie.id}",1,2,"","USD",7.00,"no"`,
  ]);
  expect((await csv('days')).slice(1)).toEqual([
    `"${to}",1,"USD",32.79,"yes",32.79`,
    `"${to}",1,"JPY",900,"no",900`,
  ]);
  expect((await csv('pairs')).slice(1)).toEqual([`"Steak","'=Pie()",1`]);
  expect((await csv('hours')).slice(1)).toEqual(hours.map((count, hour) => `${hour},${count}`));
});

test('an export suits the spreadsheet of its reader, whose link can name a locale', async () => {
  const { owner, pie, buy } = await openShop();
  await buy([pie, 2]);
  const inGerman = [
    '"Produkt";"Produkt-ID";"Bestellungen";"Stück";"Gramm";"Währung";"Einnahmen";"Einnahmen geschätzt"',
    `"'=Pie()";"${pie.id}";1;2;"";"USD";7,00;"nein"`,
  ];
  for (const [query, header] of [
    ['', 'de-DE'],
    ['?locale=de', 'fr'],
  ]) {
    const { body } = await owner.request('GET', `/api/sales/products.csv${query}`, undefined, {
      'Accept-Language': header,
    });
    expect(body.trim().split('\r\n')).toEqual(inGerman);
  }
  expect(await owner.ok('GET', '/api/sales/products.csv?locale=es-MX')).toContain(
    '"USD",7.00,"no"',
  );
  expect(await owner.ok('GET', '/api/sales/products.csv?locale=de-CH')).toContain(
    '"USD";7.00;"nein"',
  );
});

test('a week starts on the day that is asked for', async () => {
  const { owner } = await openShop();
  for (const [query, weekday] of [
    ['', 1],
    ['&weekStart=7', 0],
    ['&weekStart=6', 6],
  ]) {
    const { from, to } = await owner.ok('GET', `/api/sales?period=week${query}`);
    expect(new Date(from).getUTCDay()).toBe(weekday);
    expect(Date.parse(to) - Date.parse(from)).toBeLessThan(7 * 86_400_000);
  }
  expect((await owner.request('GET', '/api/sales?weekStart=0')).status).toBe(400);
});

test('sets each linked advert’s plays beside its product’s sales, in each shop', async () => {
  const { owner, ribeye, pie, buy, report, csv } = await openShop();
  const steak = await owner.addAnnouncement({ title: 'Steak night', productId: ribeye.id });
  await owner.addAnnouncement({ title: 'Pies', productId: pie.id });
  const unlinked = await owner.addAnnouncement();
  const other = await addShop(owner);
  await buy([ribeye, 600]);
  const plays = async (more?) => (await report(more)).adverts.map((advert) => advert.plays);
  expect(await plays()).toEqual([undefined, undefined]);

  async function log(fields, batch) {
    const { id, token } = await addScreen(owner, fields);
    const { socket } = await connectScreen(server.url, token);
    expect(await socket.emitWithAck('log-plays', batch)).toHaveProperty('result');
    return id;
  }
  const [shown, plain] = [steak, unlinked].map(({ id }) => itemCalled('Any', id));
  const moved = await log({}, batchOf(Date.now() - 60_000, [shown, plain, shown]));
  await log({}, batchOf(Date.now() - DAY_MS, [shown]));
  await owner.ok('PATCH', `/api/screens/${moved}`, { shopId: other.id });
  expect(await plays(`&shopId=${(await firstShop(owner)).id}`)).toEqual([2, 0]);
  expect(await plays(`&shopId=${other.id}`)).toEqual([undefined, undefined]);
  await log({ shopId: other.id }, idleBatch(Date.now() - 60_000, 30_000));
  expect(await plays(`&shopId=${other.id}`)).toEqual([0, 0]);

  const { name } = await owner.feed();
  expect((await csv('adverts')).slice(1)).toEqual([
    `"Steak night","${name}","Ribeye",2,1,"",600,"USD",25.79,"yes"`,
    `"Pies","${name}","'=Pie()",0,0,"","","","",""`,
  ]);
});

// The two zones are 25 hours apart, so their dates always differ.
const [BEHIND, AHEAD] = ['Pacific/Pago_Pago', 'Pacific/Kiritimati'];

async function sellOnceIn(zone, accountZone) {
  const owner = await signUp(server.url, { timeZone: accountZone });
  const shop = await addShop(owner, { timeZone: zone });
  const { id: productId } = await addProduct(owner);
  const kiosk = await addKiosk(owner, { shopId: shop.id });
  const { id, placedAt } = (await kiosk.order([{ productId, quantity: 1 }])).body;
  await owner.ok('PATCH', `/api/orders/${id}`, { from: 'new', status: 'ready' });
  await owner.ok('PATCH', `/api/orders/${id}`, { from: 'ready', status: 'collected' });
  const businessId = await businessIdOf(shop);
  const today = (shopId?, laterMs = 0) =>
    server.services.sales.report(
      { businessId },
      { period: 'today', shopId },
      Date.parse(placedAt) + laterMs,
    );
  return { owner, shop, kiosk, today };
}

test.each([
  [BEHIND, AHEAD],
  [AHEAD, BEHIND],
])('today’s orders stay in today when a shop goes from %s to %s', async (zone, next) => {
  const { owner, shop, today } = await sellOnceIn(zone, 'UTC');
  await owner.ok('PATCH', `/api/shops/${shop.id}`, { timeZone: next });
  expect((await today(shop.id)).orders).toBe(1);
  const later = await today(shop.id, 3 * DAY_MS);
  expect(later).toMatchObject({ orders: 0, from: later.to });
});

test('a removed shop keeps its name and its own calendar while it has orders to show', async () => {
  const { owner, shop, kiosk, today } = await sellOnceIn(AHEAD, BEHIND);
  await owner.ok('DELETE', `/api/screens/${kiosk.id}`);
  await owner.ok('DELETE', `/api/shops/${shop.id}`);
  for (const shopId of [undefined, shop.id]) {
    const shops = [{ isRemoved: false }, { name: shop.name, isRemoved: true }];
    expect(await today(shopId)).toMatchObject({ orders: 1, shops });
  }
  const later = await today(undefined, 3 * DAY_MS);
  expect(later).toMatchObject({ from: later.to, shops: [{ isRemoved: false }] });
});

test('a business’s reports take turns, and another’s does not wait for them', async () => {
  const [busy, other] = await Promise.all([openShop(), openShop()]);
  const businessId = await businessIdOf(await firstShop(busy.owner));
  const { model } = server.services.orders;
  const aggregate = model.aggregate.bind(model);
  let [begun, onBegun, release] = [0, () => {}, () => {}];
  const hasBegun = new Promise<void>((resolve) => (onBegun = resolve));
  const released = new Promise<never[]>((resolve) => (release = () => resolve([])));
  const spy = jest.spyOn(model, 'aggregate').mockImplementation((stages, options) => {
    if (!JSON.stringify(stages).includes(businessId)) return aggregate(stages, options);
    begun += 1;
    onBegun();
    return { exec: () => released } as never;
  });

  const reports = Promise.all([busy.report(), busy.report(), busy.report()]);
  await hasBegun;
  await other.report();
  const begunMeanwhile = begun;
  release();
  await reports;
  spy.mockRestore();
  expect([begunMeanwhile, begun]).toEqual([1, 3]);
});

test('keeps businesses apart, refuses a bad query, and erases its summaries', async () => {
  const { owner, pie, buy } = await openShop();
  await buy([pie, 1]);
  await server.services.sales.refresh();
  const shop = await firstShop(owner);
  const stranger = await signUp(server.url);
  expect((await stranger.ok('GET', '/api/sales')).orders).toBe(0);
  for (const path of ['', ...SALES_EXPORTS.map((name) => `/${name}.csv`)]) {
    const refusal = async (query) =>
      (await stranger.request('GET', `/api/sales${path}?${query}`)).body.error;
    expect((await refusal(`shopId=${shop.id}`)).code).toBe('shop-not-found');
    expect((await refusal('period=year')).message).toBe('The period is today, week or month.');
  }

  const businessId = await businessIdOf(shop);
  const kept = () => server.db.collection('sales_summaries').countDocuments({ businessId });
  expect(await kept()).toBe(1);
  await server.services.sales.eraseAll(businessId);
  expect(await kept()).toBe(0);
});
