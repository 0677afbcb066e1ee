import type { Db } from 'mongodb';
import { StartupError } from '../runtime/startup-error.ts';
import { withLease } from './lease.ts';

/** Must be safe to run twice: a server can die between a migration and the record of it. */
export type Migration = (db: Db) => Promise<void>;

/** The entry at index 0 takes format 1 to format 2, and so on. */
const MIGRATIONS: readonly Migration[] = [];

export const NEWEST_DATA_FORMAT = MIGRATIONS.length + 1;

// Longer than an election, during which a living holder cannot renew.
const LEASE_MS = 30_000;

/** Brings the data to the newest format. Of servers that start together, one does and the rest wait. */
export async function migrate(db: Db, migrations = MIGRATIONS, leaseMs = LEASE_MS): Promise<void> {
  const newest = migrations.length + 1;
  const meta = db.collection<{ _id: string; version: number }>('meta');

  async function readFormat(): Promise<number> {
    const record = await meta.findOneAndUpdate(
      { _id: 'format' },
      { $setOnInsert: { version: newest } },
      { upsert: true, returnDocument: 'after' },
    );
    const version = record?.version ?? newest;
    if (version > newest) {
      throw new StartupError(
        `This data is in format ${version}, and this Vitrine reads up to format ${newest}. Upgrade Vitrine.`,
      );
    }
    return version;
  }

  if ((await readFormat()) === newest) return;
  const onWait = (): void => console.log('Waiting for another server to migrate the data...');
  await withLease(db, { name: 'migrations', lengthMs: leaseMs, onWait }, async () => {
    // Read before each step, since another server may have held the lease meanwhile.
    for (let version = await readFormat(); version < newest; version = await readFormat()) {
      await migrations[version - 1]?.(db);
      await meta.updateOne({ _id: 'format' }, { $max: { version: version + 1 } });
    }
  });
}
