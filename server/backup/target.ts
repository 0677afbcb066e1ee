import type { Db } from 'mongodb';
import { HEARTBEAT_MS } from '#server/fleet/presence/service.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { lastingCollections, occupiedCollections } from './collections.ts';
import { isHalfRestored, markUnfinished, type Mark } from './unfinished.ts';

const SILENCE_MS = 4 * HEARTBEAT_MS;

/** Keeps servers out of a database that has nothing to lose, and clears it. */
export async function claimTarget(db: Db): Promise<Mark> {
  const isSecondTry = await isHalfRestored(db);
  async function requireAvailable(): Promise<void> {
    if (!isSecondTry) await requireEmpty(db);
    await requireNoServer(db);
  }

  // The mark lets the next restore clear the database, so it must never be put on real data.
  await requireAvailable();
  const mark = await markUnfinished(db);
  // A starting server shows itself and then looks for the mark, so one of the two sees the other.
  await requireAvailable().catch(async (error: unknown) => {
    if (!isSecondTry) await mark.lift();
    throw error;
  });

  for (const name of await lastingCollections(db)) {
    await mark.requireHeld();
    await db.dropCollection(name);
  }
  return mark;
}

async function requireEmpty(db: Db): Promise<void> {
  const occupied = await occupiedCollections(db);
  if (occupied.length === 0) return;
  throw new StartupError(
    `The database is not empty (it has ${occupied.join(', ')}), so nothing was restored. ` +
      'Set DATA_DIR to a new folder, or MONGODB_URI to a new database.',
  );
}

export function countRunningServers(db: Db): Promise<number> {
  const seenAt = { $gt: new Date(Date.now() - SILENCE_MS) };
  return db.collection('servers').countDocuments({ seenAt });
}

export async function isServerRunning(db: Db): Promise<boolean> {
  return (await countRunningServers(db)) > 0;
}

// It would keep its old cookie secret, and sweep away files whose feeds had not yet arrived.
async function requireNoServer(db: Db): Promise<void> {
  if (!(await isServerRunning(db))) return;
  throw new StartupError(
    'Vitrine is running on this database. Stop it, restore, then start it again. ' +
      `One that was killed counts as running for ${SILENCE_MS / 1000} seconds.`,
  );
}
