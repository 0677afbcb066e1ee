import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from 'mongodb';
import type { Config } from '#server/platform/runtime/config.ts';
import { isLockedByAnother } from '#server/platform/runtime/data-folder.ts';
import { DATABASE_RESERVE_MB, freeMegabytes } from '#server/platform/runtime/disk.ts';
import { messageOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { archiveName, backUp, backupFolder } from './backup.ts';
import { createProgress } from './progress.ts';
import { isServerRunning } from './target.ts';

const POLL_MS = 500;

/** Waits until no older server can write, and then backs the data up. */
export async function backUpBeforeMigrating(db: Db, config: Config, format: number): Promise<void> {
  // A server writes too few heartbeats to its embedded database for those to show that it runs.
  if (!config.MONGODB_URI && (await isLockedByAnother(config.DATA_DIR))) {
    throw new StartupError(
      `An older Vitrine is using ${config.DATA_DIR}. Restart it as this version, then try again.`,
    );
  }
  await waitForOlderServers(db);

  const folder = backupFolder(config);
  const prefix = `vitrine-format-${format}`;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // A server that was killed while it backed up left one of these.
    for (const name of await readdir(folder))
      if (name.startsWith(prefix) && name.endsWith('.partial')) await rm(join(folder, name));

    // The embedded database aborts if the archive fills its disk.
    const neededMb = Number((await db.stats()).dataSize) / MEGABYTE + DATABASE_RESERVE_MB;
    if (freeMegabytes(folder) < neededMb) throw new Error(`It needs ${Math.ceil(neededMb)} MB.`);
    const path = join(folder, archiveName(prefix));
    await backUp(db, path, createProgress(console.log));
    console.log(`The data as it was before this upgrade is in ${path}`);
  } catch (error) {
    throw new StartupError(
      `The data must be backed up before it is migrated, and that failed: ${messageOf(error)}\n` +
        `Nothing was changed. Make room in ${folder}, or set BACKUP_DIR to another folder.`,
    );
  }
  // Until the format is raised an older server can still start, and a backup may take long.
  await waitForOlderServers(db);
}

/** One that kept running would go on writing in the old format. */
async function waitForOlderServers(db: Db): Promise<void> {
  if (!(await isServerRunning(db))) return;
  console.log('Waiting for the older Vitrine on this database to stop, to migrate the data...');
  while (await isServerRunning(db)) await sleep(POLL_MS);
}
