import { expect, test } from '@jest/globals';
import { oldDatabases } from '../testing/old-data.ts';
import { renameAlertEmails } from './alerts.ts';

const databaseWith = oldDatabases();

test('an unsent alert keeps its email, however often the step runs', async () => {
  const email = { subject: 'Window is offline', text: 'Check the power.' };
  const db = await databaseWith({ alerts: [{ _id: 'alert', letter: email }] });
  await renameAlertEmails(db);
  await renameAlertEmails(db);
  expect(await db.collection('alerts').findOne()).toEqual({ _id: 'alert', message: email });
});
