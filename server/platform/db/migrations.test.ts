import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { eventually } from '#server/testing/eventually.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { connectDatabase } from './database.ts';
import { migrate } from './migrations.ts';

let uri, database, ran;
const step = (name) => async () => void ran.push(name);

beforeEach(async () => {
  uri = newDatabaseUri();
  database = await connectDatabase(uri);
  ran = [];
});
afterEach(() => database.close());

test('a new database starts at the newest format, and an old one takes only the later steps', async () => {
  await migrate(database.db, [step('a')]);
  await migrate(database.db, [step('a'), step('b'), step('c')]);
  await migrate(database.db, [step('a'), step('b'), step('c')]);
  expect(ran).toEqual(['b', 'c']);
});

test('a step that failed is tried again at the next start', async () => {
  await migrate(database.db, []);
  const failing = () => Promise.reject(new Error('disk full'));
  await expect(migrate(database.db, [step('a'), failing])).rejects.toThrow('disk full');
  await migrate(database.db, [step('a'), step('b')]);
  expect(ran).toEqual(['a', 'b']);
});

test('an older server refuses newer data', async () => {
  await migrate(database.db, [step('a')]);
  await expect(migrate(database.db, [])).rejects.toThrow(/format 2.*Upgrade Vitrine/);
});

test('a second server waits for a step that outlasts the lease, and repeats nothing', async () => {
  await migrate(database.db, []);
  const leaseEnd = async () => (await database.db.collection('leases').findOne()).until.getTime();
  async function slow() {
    ran.push('slow');
    const first = await leaseEnd();
    await eventually(async () => expect(await leaseEnd()).toBeGreaterThan(first + 2000));
  }
  const start = () => migrate(database.db, [slow, step('b')], 1500).then(() => ran.push('up'));

  await Promise.all([start(), start()]);
  expect(ran).toEqual(['slow', 'b', 'up', 'up']);
});

test('a server that died while migrating is taken over once its lease has run out', async () => {
  await migrate(database.db, []);
  const doomed = await connectDatabase(uri);
  const die = () => doomed.close().then(() => Promise.reject(new Error('died')));
  await expect(migrate(doomed.db, [step('a'), die], 500)).rejects.toThrow('died');
  const { until } = await database.db.collection('leases').findOne();

  await migrate(database.db, [step('a'), step('b')]);
  expect(ran).toEqual(['a', 'b']);
  expect(Date.now()).toBeGreaterThan(until.getTime());
});
