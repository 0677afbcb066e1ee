import { rm, stat } from 'node:fs/promises';
import type { Db } from 'mongodb';
import { withLease } from '#server/platform/db/lease.ts';
import { repeat } from '#server/platform/db/repeat.ts';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import { backUp } from '../backup.ts';
import { bucketsAmong, lastingCollections } from '../collections.ts';
import { MAX_ENTRY_BYTES } from '../format.ts';
import { countRunningServers } from '../target.ts';
import { openFolder, type Folder } from './folder.ts';
import { createReporter, type Dependencies } from './report.ts';
import { isDue, pauseAfter } from './schedule.ts';
import { clearFailure, installationId, readBackupStatus, recordBackup } from './status.ts';

/** Screens reconnect first. */
const FIRST_CHECK_MS = 10_000;
const CHECK_EVERY_MS = 20_000;
const LEASE = { name: 'backup', lengthMs: 20_000 };

/** Gives the function that stops them, and abandons one that is under way. */
export function startAutomaticBackups(dependencies: Dependencies): () => Promise<void> {
  const stopping = new AbortController();
  const check = createBackupCheck(dependencies, stopping.signal);
  const chore = { name: 'back up', everyMs: CHECK_EVERY_MS, run: () => check() };
  let stopChore: (() => Promise<void>) | undefined;
  const first = setTimeout(() => (stopChore = repeat(chore, dependencies.log)), FIRST_CHECK_MS);

  return async () => {
    clearTimeout(first);
    stopping.abort();
    await stopChore?.();
  };
}

/** Gives a function that backs up if that is due, and keeps the folder in order. */
export function createBackupCheck(
  dependencies: Dependencies,
  signal: AbortSignal,
): (clock?: () => Date) => Promise<void> {
  const { config, log, database } = dependencies;
  const { db, connection } = database;
  const reportFailure = createReporter(dependencies);
  let failures = 0;
  let failedAt = 0;

  const isPausing = (now: Date): boolean =>
    failures > 0 && Math.abs(now.getTime() - failedAt) < pauseAfter(failures);

  // Servers need not share a disk, so they believe the record. One alone believes only its folder.
  async function isWanted(folder: Folder, now: Date): Promise<boolean> {
    const madeAt = (await folder.list()).archives.map(({ at }) => at);
    const { newest } = await readBackupStatus(db);
    if (newest && (await countRunningServers(db)) > 1) madeAt.push(newest.at);
    return isDue(madeAt, now);
  }

  async function hasWork(folder: Folder, now: Date): Promise<boolean> {
    if ((await isWanted(folder, now)) || (await readBackupStatus(db)).failure) return true;
    return (await folder.list()).partials.length > 0;
  }

  async function write(folder: Folder, at: Date): Promise<void> {
    const path = await folder.prepare((await readBackupStatus(db)).newest);
    const dataBytes = Number((await db.stats()).dataSize);
    await folder.makeRoom(await mediaBytes(db), dataBytes);
    // The margin is for the entry before, which may still be on its way to the disk.
    await backUp(
      db,
      path,
      () => () => signal.throwIfAborted(),
      (bytes) => folder.makeRoom(bytes + MAX_ENTRY_BYTES, dataBytes),
    );
    const { size: bytes } = await stat(path);
    await recordBackup(db, { at, path, bytes, isOnDataDisk: await folder.isOnDataDisk() });
    log.info({ path, bytes }, 'backup written');
  }

  async function removeSurplus(folder: Folder): Promise<void> {
    for (const path of await folder.surplus()) {
      await rm(path, { force: true });
      log.info({ path }, 'old backup deleted');
    }
  }

  return async (clock = () => new Date()) => {
    const installation = await installationId(db);
    if (!installation) return;

    // The lease may have been long in coming, and its last holder may have done the work.
    const work = async (): Promise<void> => {
      const now = clock();
      const folder = openFolder(config, installation, now);
      try {
        for (const path of (await folder.list()).partials) await rm(path, { force: true });
        if (await isWanted(folder, now)) await write(folder, now);
        else await clearFailure(db);
        failures = 0;
      } catch (error) {
        if (signal.aborted) return;
        failures += 1;
        failedAt = clock().getTime();
        await reportFailure(now, messageOf(error));
      }
    };

    const now = clock();
    if (!isPausing(now) && (await hasWork(openFolder(config, installation, now), now))) {
      await withLease(connection, { ...LEASE, signal }, work).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    }
    await removeSurplus(openFolder(config, installation, clock()));
  };
}

/** The least that an archive will take, since records shrink and media does not. */
async function mediaBytes(db: Db): Promise<number> {
  const sum = [{ $group: { _id: null, bytes: { $sum: '$length' } } }];
  let total = 0;
  for (const { files } of bucketsAmong(await lastingCollections(db))) {
    const [found] = await db.collection(files).aggregate<{ bytes: number }>(sum).toArray();
    total += found?.bytes ?? 0;
  }
  return total;
}
