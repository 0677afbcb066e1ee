import { join } from 'node:path';
import type { Db } from 'mongodb';
import { isDatabaseAway } from '#server/platform/db/database.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { codeOf, messageOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import { dump } from './dump.ts';
import type { Entry } from './format.ts';
import type { Progress } from './progress.ts';
import { writeArchive } from './write-archive.ts';

const SNAPSHOT_TOO_OLD = 239;

export function backupFolder({ BACKUP_DIR, DATA_DIR }: Config): string {
  return BACKUP_DIR ?? join(DATA_DIR, 'backups');
}

export function archiveName(prefix: string, at = new Date()): string {
  return `${prefix}-${at.toISOString().slice(0, 19).replaceAll(':', '')}Z.tgz`;
}

export async function backUp(
  db: Db,
  path: string,
  progress: Progress,
  makeRoom?: (bytes: number) => Promise<void>,
): Promise<void> {
  async function* entries(): AsyncGenerator<Entry> {
    for await (const entry of dump(db)) {
      await makeRoom?.(entry.content.length);
      yield entry;
    }
  }
  try {
    const advance = progress('Backing up', Number((await db.stats()).dataSize));
    await writeArchive(path, entries(), advance);
  } catch (error) {
    throw explained(error, path);
  }
}

function explained(error: unknown, path: string): unknown {
  if (codeOf(error) === SNAPSHOT_TOO_OLD) {
    return new StartupError(
      'No backup was written: MongoDB let go of its snapshot before the records were copied. ' +
        'Write to a faster disk, or raise its minSnapshotHistoryWindowInSeconds.',
    );
  }
  if (isDatabaseAway(error)) {
    return new StartupError('No backup was written: the database went away. Run the backup again.');
  }
  if (typeof codeOf(error) !== 'string') return error;
  return new StartupError(
    `Cannot write ${path} (${messageOf(error)}). Choose a folder that you can write to and that has room.`,
  );
}
