import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { MongoMemoryReplSet } from 'mongodb-memory-server';
import { createLog } from '../runtime/log.ts';
import { createChanges } from './change-stream.ts';
import { connectDatabase, isDatabaseAway } from './database.ts';

const STILL_WAITING = { codeName: 'MaxTimeMSExpired' };
const databases = [];
let replicaSet;

beforeAll(async () => {
  process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false';
  replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary: process.env.MONGOD_PATH },
    instanceOpts: [{ launchTimeout: 50_000 }],
    replSet: { args: ['--setParameter=enableTestCommands=1'] },
  });
});
afterEach(() => holdCommits(databases[0], 'off'));
afterAll(async () => {
  await Promise.all(databases.map(({ close }) => close()));
  await replicaSet.stop();
});

async function connect(options = '') {
  const database = await connectDatabase(replicaSet.getUri() + options);
  databases.push(database);
  return { db: database.db, orders: database.connection.collection('orders') };
}

const holdCommits = ({ db }, mode) =>
  db.admin().command({ configureFailPoint: 'disableSnapshotting', mode });

test('no server reads from a new primary until it shows the writes that it took over', async () => {
  const [writer, other] = [await connect(), await connect()];
  const read = ({ orders }, maxTimeMS) => orders.findOne({ _id: 'last' }, { maxTimeMS });
  await writer.orders.insertOne({ _id: 'first' });

  // As on a member that has a write, and has not heard that a majority has it too.
  await holdCommits(writer, 'alwaysOn');
  await writer.orders.insertOne({ _id: 'last' }, { writeConcern: { w: 1 } });
  expect(await read(other)).toBeNull();

  const unseated = once(other.db.client, 'topologyDescriptionChanged');
  await writer.db.admin().command({ replSetStepDown: 60, force: true });
  await unseated;
  // This one is asked for while there is no primary.
  const early = read(other, 100).catch((error) => error);
  await writer.db.admin().command({ replSetFreeze: 0 }, { readPreference: 'nearest' });

  expect(await early).toMatchObject(STILL_WAITING);
  const startedSince = await connect();
  const servers = [writer, other, startedSince];
  for (const server of servers)
    await expect(read(server, 100)).rejects.toMatchObject(STILL_WAITING);

  const held = servers.map((server) => read(server));
  await holdCommits(writer, 'off');
  await writer.orders.insertOne({ _id: 'next' });
  expect(await Promise.all(held)).toEqual(servers.map(() => ({ _id: 'last' })));
});

test('a read that stays held is given up as unavailable, even with no connection to spare', async () => {
  const writer = await connect();
  await holdCommits(writer, 'alwaysOn');
  await writer.orders.insertOne({ _id: 'stuck' }, { writeConcern: { w: 1 } });

  const { orders } = await connect('&maxPoolSize=1');
  const read = () => orders.findOne({ _id: 'stuck' });
  expect(await read().catch(isDatabaseAway)).toBe(true);

  await holdCommits(writer, 'off');
  await writer.orders.insertOne({ _id: 'freed' });
  expect(await read()).toEqual({ _id: 'stuck' });
});

test('the change stream brings the writes that reads did not show when it was opened', async () => {
  const server = await connect();
  const carts = server.db.collection('carts');
  await carts.insertOne({ _id: 'shown' });
  await holdCommits(server, 'alwaysOn');
  for (const _id of ['one', 'two']) await carts.insertOne({ _id }, { writeConcern: { w: 1 } });

  const known = new Set();
  const changes = createChanges(server.db, createLog('error'));
  await new Promise((resolve, reject) => {
    changes.follow({
      collection: 'carts',
      onWrite: ({ _id }) => known.add(_id).has('next') && resolve(),
      onGap: async () => (await carts.distinct('_id')).forEach((id) => known.add(id)),
    });
    changes.onOpen(() => {
      holdCommits(server, 'off')
        .then(() => carts.insertOne({ _id: 'next' }))
        .catch(reject);
    });
    changes.start();
  }).finally(changes.stop);
  expect([...known]).toEqual(['shown', 'one', 'two', 'next']);
});
