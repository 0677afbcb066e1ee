import type { Db } from 'mongodb';
import { isDuplicateKey } from './database.ts';
import { newId } from './random.ts';

/** Gives a function that takes or renews a named lease, and says whether this process holds it. */
export function createLease(
  db: Db,
  name: string,
  lengthMs: number,
): (now: number) => Promise<boolean> {
  const leases = db.collection<{ _id: string; holder: string; until: Date }>('leases');
  const holder = newId();

  return async (now) => {
    try {
      await leases.updateOne(
        { _id: name, $or: [{ holder }, { until: { $lt: new Date(now) } }] },
        { $set: { holder, until: new Date(now + lengthMs) } },
        { upsert: true },
      );
      return true;
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
  };
}
