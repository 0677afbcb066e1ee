import type { Db } from 'mongodb';
import { StartupError } from './startup-error.ts';

/** Must be safe to run twice: a server can die between a migration and the record of it. */
export type Migration = (db: Db) => Promise<void>;

/** The entry at index 0 takes format 1 to format 2, and so on. */
const MIGRATIONS: readonly Migration[] = [];

export async function migrate(db: Db, migrations = MIGRATIONS): Promise<void> {
  const newest = migrations.length + 1;
  const meta = db.collection<{ _id: string; version: number }>('meta');
  const record = await meta.findOneAndUpdate(
    { _id: 'format' },
    { $setOnInsert: { version: newest } },
    { upsert: true, returnDocument: 'after' },
  );

  let version = record?.version ?? newest;
  if (version > newest) {
    throw new StartupError(
      `This data is in format ${version}, and this Vitrine reads up to format ${newest}. Upgrade Vitrine.`,
    );
  }
  for (const migration of migrations.slice(version - 1)) {
    await migration(db);
    version += 1;
    await meta.updateOne({ _id: 'format' }, { $max: { version } });
  }
}
