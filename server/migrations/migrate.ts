import type { Db } from 'mongodb';
import type { Database } from '#server/platform/db/database.ts';
import { withLease } from '#server/platform/db/lease.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { TO_FORMAT_2 } from './format-2/steps.ts';
import { TO_FORMAT_3 } from './format-3/steps.ts';

/** Must be safe to run again: a server can die at any point in it. */
type Step = (db: Db) => Promise<void>;

/** The steps at index 0 take format 1 to format 2, and so on. */
const MIGRATIONS: readonly Step[][] = [TO_FORMAT_2, TO_FORMAT_3];

export const NEWEST_DATA_FORMAT = MIGRATIONS.length + 1;

// Longer than an election, during which a living holder cannot renew.
const LEASE_MS = 30_000;

interface Format {
  _id: string;
  version: number;
  /** The steps that lead to this version have not all been run. */
  isUnfinished?: boolean;
}

interface Options {
  /** Runs before the first change to data of an older format. Throwing leaves the data as it is. */
  prepare: (format: number) => Promise<void>;
  migrations?: readonly Step[][];
  leaseMs?: number;
}

/** Brings the data to the newest format. Of servers that start together, one does and the rest wait. */
export async function migrate(
  { db, connection }: Database,
  { prepare, migrations = MIGRATIONS, leaseMs = LEASE_MS }: Options,
): Promise<void> {
  const newest = migrations.length + 1;
  const meta = db.collection<Format>('meta');
  const own = { _id: 'format' };

  async function readOutdatedFormat(): Promise<Format | undefined> {
    const format = await meta.findOneAndUpdate(
      own,
      { $setOnInsert: { version: newest } },
      { upsert: true },
    );
    if (format && format.version > newest) {
      throw new StartupError(
        `This data is in format ${format.version}, and this Vitrine reads up to format ${newest}. Upgrade Vitrine.`,
      );
    }
    return format && (format.version < newest || format.isUnfinished) ? format : undefined;
  }

  if (!(await readOutdatedFormat())) return;
  const onWait = (): void => console.log('Waiting for another server to migrate the data...');
  await withLease(connection, { name: 'migrations', lengthMs: leaseMs, onWait }, async () => {
    // Read again, since another server may have held the lease meanwhile.
    const format = await readOutdatedFormat();
    if (!format) return;
    if (!format.isUnfinished) await prepare(format.version);

    const first = format.isUnfinished ? format.version : format.version + 1;
    for (let version = first; version <= newest; version += 1) {
      console.log(`Migrating the data to format ${version}...`);
      // The version is raised first, so that an older Vitrine refuses half-migrated data.
      await meta.updateOne(own, { $set: { version, isUnfinished: true } });
      for (const step of migrations[version - 2] ?? []) await step(db);
    }
    await meta.updateOne(own, { $unset: { isUnfinished: true } });
  });
}
