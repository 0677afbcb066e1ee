import { afterAll, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { buildIndexes, connectDatabase } from '#server/platform/db/database.ts';
import { orderModel } from '#server/selling/orders/model.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { withWeight } from '#shared/orders/weigh.ts';
import { ORDERS_A_PAGE } from './model.ts';
import { readSummaries, refreshSummaries, salesModels } from './summaries.ts';
import { tally } from './tally.ts';
import { fullMenuIn, menuIn } from './testing/menus.ts';
import { comparable, dated, naiveReport } from './testing/naive-report.ts';
import { randomOrders } from './testing/random-orders.ts';

const DAY = '2027-03-10';
const NOON = Date.parse(`${DAY}T12:00Z`);
const DAYS = { from: DAY, to: DAY };
const SCOPE = { businessId: 'butcher', shops: [], ...DAYS, byShop: new Map([['shop', DAYS]]) };

const ordersOf = (count) =>
  randomOrders({
    businessId: 'butcher',
    shops: [{ id: 'shop', timeZone: 'UTC' }],
    menus: [menuIn('USD'), fullMenuIn('USD', true)],
    from: NOON,
    until: NOON + 3_600_000,
    count,
    seed: 7,
    phones: { now: NOON + 3_000_000, codeIds: ['poster', 'board'] },
  });

// No server, so that nothing refreshes but the test.
let database, stored;
beforeAll(async () => {
  database = await connectDatabase(newDatabaseUri());
  stored = salesModels(database.connection, orderModel(database.connection));
  await buildIndexes(database);
});
afterAll(() => database.close());
beforeEach(async () => {
  stored.recent.clear();
  await Promise.all([stored.orders.deleteMany({}), stored.summaries.deleteMany({})]);
  await stored.orders.insertMany(ordersOf(20));
});

const figures = async () => comparable(await tally(readSummaries(stored, SCOPE), EMPTY_CATALOGUE));

async function expectRight() {
  const orders = await stored.orders.find().lean();
  expect(await figures()).toEqual(
    naiveReport(
      dated(orders, () => 'UTC'),
      'today',
      NOON,
    ),
  );
}

async function expectRightAndThenSettled() {
  await expectRight();
  await refreshSummaries(stored);
  expect(await stored.orders.countDocuments({ isSummarised: null })).toBe(0);
  await expectRight();
}

const cancelOne = () =>
  stored.orders.updateOne(
    { status: 'collected' },
    { $set: { status: 'cancelled', movedAt: new Date() }, $unset: { isSummarised: true } },
  );

/** As the counter does it, which leaves the order's status and times alone. */
async function weighOne(weighed) {
  const filter = { status: 'collected', 'lines.unit': 'kg' };
  const order = await stored.orders.findOne(filter).sort('number').lean();
  const {
    isSummarised: _mark,
    weighings = 0,
    ...changed
  } = withWeight(order, order.lines.find(({ unit }) => unit === 'kg').id, weighed);
  await stored.orders.replaceOne({ _id: order._id }, { ...changed, weighings: weighings + 1 });
}

/** A refresh that is held up by `interruption`, just before one of its writes. */
function refreshWith(name, method, interruption) {
  const collection = Object.create(stored[name]);
  collection[method] = async (...call) => {
    await interruption();
    return stored[name][method](...call);
  };
  return refreshSummaries({ ...stored, [name]: collection });
}

const WRITES = [
  ['summaries', 'replaceOne'],
  ['orders', 'bulkWrite'],
];

test('once refreshed, a report needs none of the orders', async () => {
  await stored.orders.insertMany(ordersOf(ORDERS_A_PAGE + 1).slice(20));
  await expectRightAndThenSettled();
  expect(await stored.summaries.countDocuments()).toBe(2);
  const before = await figures();
  await stored.orders.deleteMany({});
  expect(await figures()).toEqual(before);
});

test('finds the pairs among poor sellers too, when there are many products', async () => {
  const alone = Array.from({ length: 600 }, (_, index) => [`best-${index}`]);
  const together = [
    ['ham', 'egg'],
    ['egg', 'ham', 'ham'],
    ['best-7', 'tea'],
  ];
  const [model] = ordersOf(1);
  const orders = [...alone, ...alone, ...alone, ...together].map((ids, index) => ({
    ...model,
    _id: `order-${index}`,
    number: index + 1,
    status: 'collected',
    lines: ids.map((productId) => ({ ...model.lines[0], productId })),
  }));
  await stored.orders.deleteMany({});
  await stored.orders.insertMany(orders, { lean: true });
  expect((await figures()).pairs).toEqual([
    { ids: ['egg', 'ham'], orders: 2 },
    { ids: ['best-7', 'tea'], orders: 1 },
  ]);
});

test('reports and the refresh read a page’s orders once for each change', async () => {
  const find = jest.spyOn(stored.orders, 'find');
  await Promise.all([figures(), figures()]);
  await refreshSummaries(stored);
  expect(find).toHaveBeenCalledTimes(1);
  find.mockRestore();

  for (const change of [cancelOne, cancelOne, () => weighOne(1500), () => weighOne(1600)]) {
    await change();
    await expectRight();
  }
});

test('does not reuse a page when another server has since summarised more of it', async () => {
  await refreshSummaries(stored);
  await cancelOne();
  await expectRight();
  // It leaves the first order unmarked, as if it had stopped half-way.
  const first = await stored.orders.findOne({ isSummarised: null }).lean();
  await weighOne(1500);
  await refreshSummaries(stored);
  await stored.orders.replaceOne({ _id: first._id }, first);
  await expectRight();
});

test('stores a name in any script whole', async () => {
  const name = 'Käse ’寿司’ 🧀 \\u0041';
  await stored.orders.updateMany({}, { 'lines.$[].name': name });
  await refreshSummaries(stored);
  const { products } = await tally(readSummaries(stored, SCOPE), EMPTY_CATALOGUE);
  expect(products[0].name).toBe(name);
  expect((await stored.summaries.findOne().lean()).summary).toMatch(/^[ -~]+$/);
});

test('a page of nothing but cancelled orders is summarised too', async () => {
  await stored.orders.updateMany({}, { status: 'cancelled' });
  await expectRightAndThenSettled();
});

test.each(WRITES)('is right after a crash before %s.%s', async (name, method) => {
  const crash = () => Promise.reject(new Error('Killed'));
  await expect(refreshWith(name, method, crash)).rejects.toThrow('Killed');
  await cancelOne();
  await expectRightAndThenSettled();
});

test.each(WRITES)('is right when orders change just before %s.%s', async (name, method) => {
  await refreshWith(name, method, cancelOne);
  await expectRightAndThenSettled();
  await cancelOne();
  await refreshWith(name, method, () => stored.orders.insertMany(ordersOf(21).slice(20)));
  await expectRightAndThenSettled();
});

test.each(WRITES)('is right when an order is weighed just before %s.%s', async (name, method) => {
  for (const grams of [1500, 1600]) {
    await refreshWith(name, method, () => weighOne(grams));
    await expectRightAndThenSettled();
    await weighOne(grams + 50);
  }
});

test('a summary that the first release stored keeps its figures', async () => {
  const currency = { code: 'USD', locale: 'en-US' };
  const products = {
    ids: ['ribeye', 'pie'],
    names: ['Ribeye', 'Pie'],
    orders: [1, 2],
    pieces: [0, 3],
    grams: [600, 0],
    cents: [2579, 1050],
  };
  const sales = { currency, orders: 2, totalCents: 3629, isEstimate: true };
  const currencies = [{ ...sales, products, baskets: [0, 1, -1, 1, -1] }];
  const summary = JSON.stringify({
    cancelled: 0,
    hours: { 12: 2 },
    secondsToReady: [],
    currencies,
  });
  await stored.orders.deleteMany({});
  const page = { businessId: 'butcher', shopId: 'shop', day: DAY, page: 0 };
  await stored.summaries.create({ _id: `shop:${DAY}:0`, ...page, revision: 1, summary });

  const report = await figures();
  expect(report.takings).toEqual({
    USD: { orders: 2, totalCents: 3629, averageCents: 1815, isEstimate: true },
  });
  expect(report.products).toEqual([
    { id: 'pie', orders: 2, pieces: 3, takings: { USD: { totalCents: 1050, isEstimate: false } } },
    {
      id: 'ribeye',
      orders: 1,
      grams: 600,
      takings: { USD: { totalCents: 2579, isEstimate: true } },
    },
  ]);
  expect([report.offers, report.choices]).toEqual([{}, {}]);
  expect(report.channels.map(({ takings }) => takings)).toEqual([report.takings, {}]);
});

test.each(WRITES)(
  'is right when another server overtakes it before %s.%s',
  async (name, method) => {
    // With no summary yet, and then with one.
    for (let round = 0; round < 2; round += 1) {
      await cancelOne();
      await refreshWith(name, method, async () => {
        await cancelOne();
        await refreshSummaries(stored);
      });
      await expectRightAndThenSettled();
    }
  },
);

test('leaves no summary of a business that was erased meanwhile', async () => {
  await refreshWith('summaries', 'replaceOne', () => stored.orders.deleteMany({}));
  expect(await stored.summaries.countDocuments()).toBe(0);
});
