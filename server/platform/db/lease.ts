import { setTimeout as sleep } from 'node:timers/promises';
import { Schema, type Connection, type Model } from 'mongoose';
import { newId } from '../runtime/random.ts';
import { isDuplicateKey } from './database.ts';

const RENEWALS_PER_LEASE = 5;
const POLL_MS = 200;
/** A lease that ends further off than this was taken before the clock was put back. */
const FURTHEST_END_MS = 60 * 60_000;

interface LeaseRecord {
  _id: string;
  holder: string;
  until: Date;
}

const schema = new Schema<LeaseRecord>(
  { _id: String, holder: String, until: Date },
  { versionKey: false },
);

const leasesIn = (connection: Connection): Model<LeaseRecord> =>
  connection.models.Lease ?? connection.model('Lease', schema, 'leases');

/** Gives a function that takes or renews a named lease, and says whether this process holds it. */
export function createLease(
  connection: Connection,
  name: string,
  lengthMs: number,
  holder = newId(),
): (now: number) => Promise<boolean> {
  const leases = leasesIn(connection);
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

interface Turn {
  name: string;
  /** How long a holder that has died keeps the others waiting. */
  lengthMs: number;
  onWait?: () => void;
  /** Ends the wait, by throwing. */
  signal?: AbortSignal;
}

/** Waits for a lease, and keeps it for as long as the task runs. */
export async function withLease<Result>(
  connection: Connection,
  { name, lengthMs, onWait, signal }: Turn,
  task: () => Promise<Result>,
): Promise<Result> {
  const holder = newId();
  const hold = createLease(connection, name, lengthMs, holder);
  for (let tries = 0; !(await hold(Date.now())); tries += 1) {
    if (tries === 0) onWait?.();
    const until = { $gt: new Date(Date.now() + lengthMs + FURTHEST_END_MS) };
    await leasesIn(connection).deleteOne({ _id: name, until });
    await sleep(POLL_MS, undefined, { signal });
  }

  let renewals: Promise<unknown> = Promise.resolve();
  const renewing = setInterval(() => {
    // If the database is away, the task will hear of it too.
    renewals = renewals.then(() => hold(Date.now())).catch(() => undefined);
  }, lengthMs / RENEWALS_PER_LEASE);
  try {
    return await task();
  } finally {
    clearInterval(renewing);
    await renewals;
    // It lapses anyway, and a failure here must not hide the task's own.
    await leasesIn(connection)
      .deleteOne({ _id: name, holder })
      .catch(() => undefined);
  }
}
