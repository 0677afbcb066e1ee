import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { connectDatabase } from '#server/platform/db/database.ts';
import { eventually } from '#server/testing/eventually.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { migrate } from './migrate.ts';

let uri, database, ran, prepared;
const upgrade = (steps, leaseMs?, on = database) =>
  migrate(on, { prepare, migrations: steps.map((each) => [each]), leaseMs });
const prepare = async (format) => void prepared.push(format);
const step = (name) => async () => void ran.push(name);

beforeEach(async () => {
  uri = newDatabaseUri();
  database = await connectDatabase(uri);
  ran = [];
  prepared = [];
});
afterEach(() => database.close());

test('a new database starts at the newest format, and an old one takes only the later steps', async () => {
  await upgrade([step('a')]);
  await upgrade([step('a'), step('b'), step('c')]);
  await upgrade([step('a'), step('b'), step('c')]);
  expect(ran).toEqual(['b', 'c']);
  expect(prepared).toEqual([2]);
});

test('a step that failed is tried again at the next start', async () => {
  await upgrade([]);
  const failing = () => Promise.reject(new Error('disk full'));
  await expect(upgrade([step('a'), failing])).rejects.toThrow('disk full');
  await upgrade([step('a'), step('b')]);
  expect(ran).toEqual(['a', 'b']);
});

test('half-migrated data is refused by the older server, and not backed up in its turn', async () => {
  await upgrade([]);
  await expect(upgrade([() => Promise.reject(new Error('killed'))])).rejects.toThrow('killed');
  await expect(upgrade([])).rejects.toThrow(/format 2.*Upgrade Vitrine/);
  await upgrade([step('a')]);
  expect({ ran, prepared }).toEqual({ ran: ['a'], prepared: [1] });
});

test('data that could not be backed up stays as it is', async () => {
  await upgrade([]);
  const failing = () => Promise.reject(new Error('disk full'));
  const migrations = [[step('a')]];
  await expect(migrate(database, { prepare: failing, migrations })).rejects.toThrow('disk full');
  await upgrade([]);
  expect(ran).toEqual([]);
});

test('an older server refuses newer data', async () => {
  await upgrade([step('a')]);
  await expect(upgrade([])).rejects.toThrow(/format 2.*Upgrade Vitrine/);
});

test('a second server waits for a step that outlasts the lease, and repeats nothing', async () => {
  await upgrade([]);
  const leaseEnd = async () => (await database.db.collection('leases').findOne()).until.getTime();
  async function slow() {
    ran.push('slow');
    const first = await leaseEnd();
    await eventually(async () => expect(await leaseEnd()).toBeGreaterThan(first + 2000));
  }
  const start = () => upgrade([slow, step('b')], 1500).then(() => ran.push('up'));

  await Promise.all([start(), start()]);
  expect(ran).toEqual(['slow', 'b', 'up', 'up']);
});

test('a server that died while migrating is taken over once its lease has run out', async () => {
  await upgrade([]);
  const doomed = await connectDatabase(uri);
  const die = () => doomed.close().then(() => Promise.reject(new Error('died')));
  await expect(upgrade([step('a'), die], 500, doomed)).rejects.toThrow('died');
  const { until } = await database.db.collection('leases').findOne();

  await upgrade([step('a'), step('b')]);
  expect(ran).toEqual(['a', 'b']);
  expect(Date.now()).toBeGreaterThan(until.getTime());
});
