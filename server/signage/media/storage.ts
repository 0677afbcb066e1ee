import type { Blobs } from '#server/platform/db/blobs.ts';
import type { StorageUse } from '#shared/media/media.ts';
import { GRACE_MS } from './limits.ts';
import { mediaIdAt, type MediaModel, type MediaRecord } from './model.ts';
import { storageFull } from './refusals.ts';

export interface Storage {
  /** Leaves out the files that would give way to a new upload. */
  use: (businessId: string) => Promise<StorageUse>;
  /**
   * Removes unused files until the business is within its quota, or refuses. Call it after
   * recording a file and before writing it: of two uploads, at least one then sees the other.
   */
  makeRoom: (businessId: string) => Promise<void>;
  erase: (record: MediaRecord) => Promise<void>;
  /** Removes what has been unused for the grace period, and what a crash left behind. */
  sweep: (now?: number) => Promise<void>;
}

export interface StorageDependencies {
  model: MediaModel;
  blobs: Blobs;
  quotaBytes: number;
  urlsInUse: (businessId: string) => Promise<string[]>;
}

function bytesOf(records: MediaRecord[]): number {
  return records
    .flatMap(({ files, job }) => [...files.map(({ bytes }) => bytes), job?.extraBytes ?? 0])
    .reduce((sum, bytes) => sum + bytes, 0);
}

export function createStorage(dependencies: StorageDependencies): Storage {
  const { model, blobs, quotaBytes, urlsInUse } = dependencies;

  /** Records are read before feeds, so that an attachment shows in one or changes the other. */
  async function measure(
    businessId: string,
    now = Date.now(),
  ): Promise<{ bytes: number; unused: MediaRecord[] }> {
    const records = await model.find({ businessId }).sort({ usedAt: 1 }).lean();
    const inUse = new Set((await urlsInUse(businessId)).map(mediaIdAt));
    const unused = records.filter(
      ({ _id, heldUntil }) => !inUse.has(_id) && heldUntil.getTime() <= now,
    );
    return { bytes: bytesOf(records), unused };
  }

  async function erase({ _id }: MediaRecord): Promise<void> {
    // The record goes last, so that an erasure cut short can still find the files.
    const hidden = await model.findByIdAndUpdate(_id, { isHidden: true }).lean();
    for (const { blobId } of hidden?.files ?? []) await blobs.remove(blobId);
    await model.deleteOne({ _id });
  }

  /** Attaching changes `heldUntil` and needs a record that is not hidden, so only one can win. */
  async function eraseUnlessAttached(record: MediaRecord): Promise<boolean> {
    const { _id, heldUntil } = record;
    const { matchedCount } = await model.updateOne({ _id, heldUntil }, { isHidden: true });
    if (matchedCount > 0) await erase(record);
    return matchedCount > 0;
  }

  return {
    erase,

    async use(businessId) {
      const { bytes, unused } = await measure(businessId);
      return { usedBytes: bytes - bytesOf(unused), quotaBytes };
    },

    async makeRoom(businessId) {
      const { bytes, unused } = await measure(businessId);
      let excess = bytes - quotaBytes;
      if (excess > bytesOf(unused)) throw storageFull(quotaBytes);
      for (const record of unused) {
        if (excess > 0 && (await eraseUnlessAttached(record))) excess -= bytesOf([record]);
      }
      if (excess > 0) throw storageFull(quotaBytes);
    },

    async sweep(now = Date.now()) {
      const cutoff = new Date(now - GRACE_MS);
      for (const businessId of await model.distinct('businessId', { usedAt: { $lt: cutoff } })) {
        for (const record of (await measure(businessId, now)).unused) {
          if (record.usedAt < cutoff) await eraseUnlessAttached(record);
        }
      }

      const oldBlobIds = await blobs.startedBefore(cutoff);
      const recorded = new Set<unknown>(await model.distinct('files.blobId'));
      for (const id of oldBlobIds) if (!recorded.has(id)) await blobs.remove(id);
    },
  };
}
