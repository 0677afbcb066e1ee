import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { newDatabaseUri } from '../testing/server.ts';
import { connectDatabase } from './database.ts';
import { migrate } from './migrations.ts';

let database, ran;
const step = (name) => async () => void ran.push(name);

beforeEach(async () => {
  database = await connectDatabase(newDatabaseUri());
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
