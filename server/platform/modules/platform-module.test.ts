import { expect, jest, test } from '@jest/globals';
import { MongoServerError } from 'mongodb';
import { sharedServer } from '#server/testing/server.ts';
import { platformModule } from './platform-module.ts';

const server = sharedServer();

test('a database that forbids looking for abandoned transactions gets one warning', async () => {
  const forbidden = new MongoServerError({ code: 13, message: '$currentOp is not allowed' });
  const admin = { aggregate: () => ({ toArray: () => Promise.reject(forbidden) }) };
  const database = { ...server.services.database, db: { client: { db: () => admin } } };
  const log = { warn: jest.fn() };
  const { chores } = await platformModule({ ...server.services, database, log } as never);

  const { run } = chores!.find(({ name }) => name === 'abort abandoned')!;
  await run();
  await run();
  expect(log.warn).toHaveBeenCalledTimes(1);
});
