import { expect, test } from '@jest/globals';
import { oldDatabases } from '../testing/old-data.ts';
import { upgradeOrders } from './orders.ts';

const databaseWith = oldDatabases();

const pie = { productId: 'pie', name: '$5 pie', unit: 'each', quantity: 2, totalCents: 1000 };

test('every line of several batches of orders gets an id, and keeps what it was sold as', async () => {
  const lines = [pie, { ...pie, quantity: 1 }];
  const orders = Array.from({ length: 5002 }, (_, index) => ({ _id: `order${index}`, lines }));
  const db = await databaseWith({ orders });
  await upgradeOrders(db);

  const stored = db.collection('orders');
  expect(await stored.distinct('lines.id')).toHaveLength(2 * orders.length);
  expect((await stored.findOne({ _id: 'order7' })).lines).toEqual([
    { id: 'order7-1', ...lines[0] },
    { id: 'order7-2', ...lines[1] },
  ]);
});

test('packed summaries go and their orders are unmarked, but a second run changes nothing', async () => {
  const db = await databaseWith({
    orders: [{ _id: 'order', lines: [pie], isSummarised: true }],
    sales_summaries: [{ _id: 'packed', summary: { tills: [] } }],
  });
  const [orders, summaries] = [db.collection('orders'), db.collection('sales_summaries')];
  await upgradeOrders(db);
  const upgraded = { _id: 'order', lines: [{ id: 'order-1', ...pie }] };
  expect([await orders.findOne(), await summaries.findOne()]).toEqual([upgraded, null]);

  await summaries.insertOne({ _id: 'plain', summary: { currencies: [] } });
  await orders.updateOne({}, { $set: { isSummarised: true } });
  await upgradeOrders(db);
  expect(await orders.findOne()).toEqual({ ...upgraded, isSummarised: true });
  expect(await summaries.countDocuments()).toBe(1);
});
