import { expect, test } from '@jest/globals';
import { oldDatabases } from '../testing/old-data.ts';
import { addPlainKeys } from './plain-keys.ts';

const databaseWith = oldDatabases();

test('a main feed gets its business’s key without the accents', async () => {
  const businessKey = 'smørrebrødłódź';
  const feeds = [true, false].map((isMain) => ({ businessKey, isMain }));
  const db = await databaseWith({ feeds });
  await addPlainKeys(db);
  const stored = await db.collection('feeds').find().toArray();
  expect(stored.map(({ plainKey }) => plainKey)).toEqual(['smorrebrodlodz', undefined]);
});
