import { randomBytes } from 'node:crypto';
import type { Collection, Db } from 'mongodb';

/** Describes this installation's disks, so it is left out of backups. */
export const STATUS_COLLECTION = 'backup_status';

export interface BackupStatus {
  /** Its path is on the server that made it. */
  newest?: { at: Date; path: string; bytes: number; isOnDataDisk: boolean };
  /** The last try, while backups are failing. */
  failure?: { at: Date; reason: string; isMailed?: boolean };
}

const ID = { _id: 'automatic' };

const statusIn = (db: Db): Collection<BackupStatus & typeof ID> => db.collection(STATUS_COLLECTION);

export async function readBackupStatus(db: Db): Promise<BackupStatus> {
  return (await statusIn(db).findOne(ID, { projection: { _id: 0 } })) ?? {};
}

export async function recordBackup(db: Db, newest: BackupStatus['newest']): Promise<void> {
  await statusIn(db).replaceOne(ID, { newest }, { upsert: true });
}

/** Says whether the operator has been mailed since backups began to fail. */
export async function recordFailure(db: Db, at: Date, reason: string): Promise<boolean> {
  const change = { $set: { 'failure.at': at, 'failure.reason': reason } };
  const before = await statusIn(db).findOneAndUpdate(ID, change, { upsert: true });
  return before?.failure?.isMailed ?? false;
}

export async function recordMailed(db: Db): Promise<void> {
  await statusIn(db).updateOne(ID, { $set: { 'failure.isMailed': true } });
}

export async function clearFailure(db: Db): Promise<void> {
  await statusIn(db).updateOne(ID, { $unset: { failure: 1 } });
}

/**
 * Tells this installation's archives from another's in the same folder. A restore brings it back.
 * There is none until the first business, since a new server may be waiting for a restore.
 */
export async function installationId(db: Db): Promise<string | undefined> {
  const meta = db.collection<{ _id: string; id: string }>('meta');
  const known = await meta.findOne({ _id: 'installation' });
  if (known || !(await db.collection('businesses').findOne())) return known?.id;
  const made = await meta.findOneAndUpdate(
    { _id: 'installation' },
    { $setOnInsert: { id: randomBytes(4).toString('hex') } },
    { upsert: true, returnDocument: 'after' },
  );
  return made?.id;
}
