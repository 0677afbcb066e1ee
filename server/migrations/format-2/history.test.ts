import { expect, test } from '@jest/globals';
import { ENGLISH } from '#shared/core/message.ts';
import { sentenceOf } from '#shared/identity/history-sentences.ts';
import { oldDatabases } from '../testing/old-data.ts';
import { dropUnansweredRequests, giveHistoryCodes } from './history.ts';

const databaseWith = oldDatabases();

test('an old entry reads as it did, however often the step runs', async () => {
  const sentences = ['Imported a price list.', '$7.00 “{odd}”'];
  const db = await databaseWith({ history: [{ _id: 'entry', sentences }] });
  await giveHistoryCodes(db);
  await giveHistoryCodes(db);
  const { changes, ...rest } = await db.collection('history').findOne();
  expect(changes.map((change) => sentenceOf(ENGLISH, change))).toEqual(sentences);
  expect(rest).toEqual({ _id: 'entry' });
});

test('a request that never got its reply is forgotten, and an answered one is kept', async () => {
  const db = await databaseWith({ requests: [{ _id: 'cut-off' }, { _id: 'done', reply: {} }] });
  await dropUnansweredRequests(db);
  expect(await db.collection('requests').distinct('_id')).toEqual(['done']);
});
