import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Schema } from 'mongoose';
import { eventually } from '#server/testing/eventually.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { createBatcher } from './batcher.ts';
import { connectDatabase } from './database.ts';
import { abortAbandoned, afterCommit, note, withEntryWriter } from './transaction.ts';

let one, other;

async function connect(uri) {
  const database = await connectDatabase(uri);
  const counters = database.connection.model('Counter', new Schema({ _id: String, count: Number }));
  await counters.init();
  const read = async (_id) => (await counters.findById(_id))?.count ?? 0;
  const write = (_id, count) => counters.updateOne({ _id }, { count }, { upsert: true });
  return { ...database, counters, read, write };
}

beforeAll(async () => {
  // A user with the least that an operator would grant.
  const uri = new URL(newDatabaseUri());
  const admin = await connectDatabase(uri.href);
  await admin.db.command({ createUser: 'plain', pwd: 'plain', roles: ['readWrite'] });
  await admin.close();
  Object.assign(uri, { username: 'plain', password: 'plain', search: 'directConnection=true' });
  [one, other] = [await connect(uri.href), await connect(uri.href)];
});
afterAll(() => Promise.all([one.close(), other.close()]));

test('two servers that read and then write lose no change, and note and announce each once', async () => {
  const announced = [];
  const increase = ({ transact, counters, read, write }) =>
    withEntryWriter(
      ([{ params }]) => counters.create({ _id: `entry ${params.count}`, ...params }),
      () =>
        transact(async () => {
          const count = (await read('shared')) + 1;
          await write('shared', count);
          note('more-changes', { count });
          afterCommit(() => announced.push(count));
        }, 'shared'),
    );
  await Promise.all(Array.from({ length: 20 }, (_, n) => increase(n % 2 ? one : other)));

  const noted = await one.counters.distinct('count', { _id: /^entry/ });
  const each = Array.from({ length: 20 }, (_, n) => n + 1);
  expect([noted, announced.toSorted((a, b) => a - b)]).toEqual([each, each]);
});

test('a failure takes back a nested transaction’s writes, and nothing is announced', async () => {
  let isAnnounced = false;
  const failing = one.transact(async () => {
    await one.transact(async () => {
      await one.write('nested', 1);
      afterCommit(() => (isAnnounced = true));
    });
    throw new Error('refused');
  });
  await expect(failing).rejects.toThrow('refused');
  expect([await one.read('nested'), isAnnounced]).toEqual([0, false]);
});

test('a batched read and a callback that outlives the transaction do not join it', async () => {
  const find = createBatcher(
    (ids) => one.counters.find({ _id: { $in: ids } }).lean(),
    ({ _id }) => _id,
  );
  let end, later;
  const ended = new Promise((done) => (end = done));
  await one.transact(async () => {
    await one.write('private', 1);
    expect(await find('private')).toBeUndefined();
    later = ended.then(() => one.read('private'));
  });
  end();
  await expect(later).resolves.toBe(1);
});

test('a change that is noted outside a transaction is a mistake, and is not lost in silence', () => {
  expect(() => note('password-changed', {})).toThrow('inside database.transact');
});

test('a transaction whose server has stopped is aborted, and commits nothing if it wakes', async () => {
  let wake, hasWritten, hasRun;
  const woken = new Promise((done) => (wake = done));
  const written = new Promise((done) => (hasWritten = done));
  const stopped = one.transact(async () => {
    if (hasRun) throw new Error('too late');
    hasRun = true;
    await one.write('held', 1);
    hasWritten();
    await woken;
  });
  await written;

  let isFreed = false;
  const waiting = other.write('held', 10).then(() => (isFreed = true));
  await eventually(async () => {
    await abortAbandoned(other.db);
    expect(isFreed).toBe(true);
  }, 20_000);
  await waiting;
  wake();
  await expect(stopped).rejects.toThrow(/too late|unavailable/);
  expect(await one.read('held')).toBe(10);
});
