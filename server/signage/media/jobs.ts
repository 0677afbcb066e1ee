import type { UpdateQuery } from 'mongoose';
import { newId } from '#server/platform/runtime/random.ts';
import { CONVERSION_TIME_LIMIT_MS, LEASE_MS, MAX_JOBS, MAX_JOBS_PER_BUSINESS } from './limits.ts';
import type { Job, MediaModel, MediaRecord } from './model.ts';
import { refuse } from './refusals.ts';

// Each of a business's waiting videos lets others' later uploads go first for this long.
const TURN_MS = CONVERSION_TIME_LIMIT_MS;
const NOT_LEASED = new Date(0);

/** A job that this process holds. A write answers false once it has been lost or deleted. */
export interface Lease {
  record: MediaRecord;
  attempts: number;
  write: (update: UpdateQuery<MediaRecord>) => Promise<boolean>;
  renew: (progress: number) => Promise<boolean>;
  /** Hands the job back as if it had not been tried. */
  release: () => Promise<boolean>;
}

export interface Jobs {
  create: (businessId: string) => Promise<Job>;
  /** Call it once the new job is recorded, so that simultaneous ones count each other. */
  requireWithinLimits: (businessId: string) => Promise<void>;
  claimNext: () => Promise<Lease | undefined>;
}

/** The queue of conversions, which any number of servers can share. */
export function createJobs(model: MediaModel): Jobs {
  const countWaiting = (filter: { businessId?: string }): Promise<number> =>
    model.countDocuments({ ...filter, status: 'processing' });
  const leaseEnd = (): Date => new Date(Date.now() + LEASE_MS);

  return {
    async create(businessId) {
      const ahead = await countWaiting({ businessId });
      const turn = new Date(Date.now() + ahead * TURN_MS);
      return { turn, attempts: 0, progress: 0, leasedUntil: NOT_LEASED };
    },

    async requireWithinLimits(businessId) {
      if ((await countWaiting({ businessId })) > MAX_JOBS_PER_BUSINESS)
        throw refuse('own-queue-full');
      if ((await countWaiting({})) > MAX_JOBS) throw refuse('queue-full');
    },

    async claimNext() {
      const leaseId = newId();
      const record = await model
        .findOneAndUpdate(
          { status: 'processing', isHidden: false, 'job.leasedUntil': { $lt: new Date() } },
          {
            $set: { 'job.leaseId': leaseId, 'job.leasedUntil': leaseEnd(), 'job.progress': 0 },
            $inc: { 'job.attempts': 1 },
          },
          { sort: { 'job.turn': 1, createdAt: 1 }, returnDocument: 'after' },
        )
        .lean();
      if (!record?.job) return undefined;
      // However long the business's other videos have waited, it has now had its turn.
      await model.updateMany(
        { businessId: record.businessId, status: 'processing', _id: { $ne: record._id } },
        { 'job.turn': new Date(Date.now() + TURN_MS) },
      );

      const held = { _id: record._id, isHidden: false, 'job.leaseId': leaseId };
      const write: Lease['write'] = async (update) =>
        (await model.updateOne(held, update)).matchedCount > 0;
      return {
        record,
        attempts: record.job.attempts,
        write,
        renew: (progress) =>
          write({ $set: { 'job.progress': progress, 'job.leasedUntil': leaseEnd() } }),
        release: () =>
          write({
            $set: { 'job.leasedUntil': NOT_LEASED },
            $unset: { 'job.leaseId': 1 },
            $inc: { 'job.attempts': -1 },
          }),
      };
    },
  };
}
