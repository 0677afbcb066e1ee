import type { Db } from 'mongodb';

/** An alert's email is now its `message`. */
export async function renameAlertEmails(db: Db): Promise<void> {
  await db.collection('alerts').updateMany({}, { $rename: { letter: 'message' } });
}
