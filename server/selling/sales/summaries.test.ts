import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { buildIndexes, connectDatabase } from '#server/platform/db/database.ts';
import { orderModel } from '#server/selling/orders/model.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { ORDERS_A_PAGE, summaryModel } from './model.ts';
import { readSummaries, refreshSummaries } from './summaries.ts';
import { tally } from './tally.ts';
import { menuIn } from './testing/menus.ts';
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
    menus: [menuIn('USD')],
    from: NOON,
    until: NOON + 3_600_000,
    count,
    seed: 7,
  });

// No server, so that nothing refreshes but the test.
let database, stored;
beforeAll(async () => {
  database = await connectDatabase(newDatabaseUri());
  stored = {
    orders: orderModel(database.connection),
    summaries: summaryModel(database.connection),
  };
  await buildIndexes(database);
});
afterAll(() => database.close());
beforeEach(async () => {
  await Promise.all([stored.orders.deleteMany({}), stored.summaries.deleteMany({})]);
  await stored.orders.insertMany(ordersOf(20));
});

const figures = async () => comparable(await tally(readSummaries(stored, SCOPE), new Map()));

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
