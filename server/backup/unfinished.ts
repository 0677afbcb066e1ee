import type { Db } from 'mongodb';
import { newId } from '#server/platform/runtime/random.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';

/** Holds one mark, from before a restore's first change until after its last. */
export const RESTORE_COLLECTION = 'unfinished_restore';

export interface Mark {
  /** Throws once a later restore has taken over. */
  requireHeld: () => Promise<void>;
  lift: () => Promise<void>;
}

export async function isHalfRestored(db: Db): Promise<boolean> {
  return (await db.collection(RESTORE_COLLECTION).findOne()) !== null;
}

export async function refuseHalfRestored(db: Db): Promise<void> {
  if (!(await isHalfRestored(db))) return;
  throw new StartupError(
    'A restore into this database has not finished. Wait for it, or run the restore command again.',
  );
}

/** Takes over from any earlier restore, since one that was killed cannot say so. */
export async function markUnfinished(db: Db): Promise<Mark> {
  const marks = db.collection<{ _id: string; holder: string }>(RESTORE_COLLECTION);
  const own = { _id: 'restore', holder: newId() };
  await marks.replaceOne({ _id: own._id }, own, { upsert: true });
  const takenOver = new StartupError('Another restore has taken over this database.');

  return {
    async requireHeld() {
      if (!(await marks.findOne(own))) throw takenOver;
    },
    async lift() {
      if ((await marks.deleteOne(own)).deletedCount === 0) throw takenOver;
    },
  };
}
