import { expect, test } from '@jest/globals';
import { oldDatabases } from '../testing/old-data.ts';
import { addShopsToPlayDays } from './play-days.ts';

const databaseWith = oldDatabases();

test('a day of plays with no shop gets its screen’s first, and one with a shop keeps it', async () => {
  const businessId = 'butcher';
  const db = await databaseWith({
    screens: [
      { _id: 'still', businessId, shopId: 'quay' },
      { _id: 'moved', businessId, shopId: 'quay', formerShops: [{ shopId: 'market' }] },
    ],
    play_days: [
      { businessId, screenId: 'still' },
      { businessId, screenId: 'moved' },
      { businessId, screenId: 'moved', shopId: 'quay' },
    ],
  });
  await addShopsToPlayDays(db);
  const days = await db.collection('play_days').find().toArray();
  expect(days.map(({ shopId }) => shopId)).toEqual(['quay', 'market', 'quay']);
});
