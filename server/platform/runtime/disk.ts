import { statfsSync } from 'node:fs';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import type { Config } from './config.ts';
import type { Log } from './log.ts';
import { codeOf } from './startup-error.ts';

/** mongod aborts when a write fails, and takes its journal in files of 100 MB, one in advance. */
export const DATABASE_RESERVE_MB = 256;

/** A file as it came and as it is served, and then in the database's journal, oplog and data. */
const COPIES = { embedded: 5, outside: 2 };

/** Of one business's uploads under way, by the sizes that they declare: ten videos. */
const MAX_UPLOADING_BYTES = 1024 * MEGABYTE;

export const tooManyUploads = (): Refusal =>
  new Refusal(
    'too-many-requests',
    msg(
      'Too many of your files are being uploaded at once. Please try again when one has finished.',
    ),
  );

export interface Disk {
  /** Refuses once the free space has fallen to the reserve. */
  requireRoom: () => void;
  /** What is free beyond the reserve, and not promised to a file under way. */
  spareMb: () => number;
  /** Runs a task that takes in a file of this size, if it fits beside the others under way. */
  withRoom: <Result>(bytes: number, task: () => Promise<Result>) => Promise<Result>;
  /** The same for an upload. Its sender can drag it out, so a business gets only a share. */
  withShare: <Result>(
    businessId: string,
    bytes: number,
    task: () => Promise<Result>,
  ) => Promise<Result>;
  /** Whether a business that holds so much for other uploads may begin one more. */
  isWithinShare: (heldBytes: number, bytes: number) => boolean;
  /** Tells the operator when the reserve is reached, and when there is room again. */
  watch: () => Promise<void>;
}

// Synchronous, so that an edit does not queue behind pictures in Node's pool of threads.
export function freeMegabytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return (bavail * bsize) / MEGABYTE;
}

export function isOutOfSpace(error: unknown): boolean {
  return codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT';
}

/** Keeps some of the data folder's disk free, by refusing new data before a write can fail. */
export function createDisk(config: Config, log: Log): Disk {
  const { DATA_DIR: folder, MONGODB_URI: isOutside } = config;
  const reserveMb = config.DISK_RESERVE_MB ?? (isOutside ? 0 : DATABASE_RESERVE_MB);
  const isFull = (): boolean => reserveMb > 0 && freeMegabytes(folder) < reserveMb;
  let promisedMb = 0;
  let wasFull = false;
  const uploadingBytes = new Map<string, number>();

  const megabytesFor = (bytes: number): number =>
    Math.ceil((bytes * COPIES[isOutside ? 'outside' : 'embedded']) / MEGABYTE);
  const spareMb = (): number => freeMegabytes(folder) - promisedMb - reserveMb;

  const withRoom: Disk['withRoom'] = async (bytes, task) => {
    const neededMb = megabytesFor(bytes);
    if (neededMb > spareMb()) {
      log.warn({ folder, neededMb, reserveMb }, 'the disk has no room for a file');
      throw new Refusal('disk-full');
    }
    promisedMb += neededMb;
    try {
      return await task();
    } finally {
      promisedMb -= neededMb;
    }
  };

  // On a small disk the share is smaller: a business leaves as much room as it holds.
  const isWithinShare: Disk['isWithinShare'] = (heldBytes, bytes) =>
    heldBytes + bytes <= MAX_UPLOADING_BYTES &&
    megabytesFor(heldBytes + bytes) <= spareMb() - megabytesFor(bytes);

  function countUpload(businessId: string, bytes: number): void {
    const total = (uploadingBytes.get(businessId) ?? 0) + bytes;
    if (total > 0) uploadingBytes.set(businessId, total);
    else uploadingBytes.delete(businessId);
  }

  return {
    requireRoom() {
      if (isFull()) throw new Refusal('disk-full');
    },

    spareMb,
    withRoom,
    isWithinShare,

    async withShare(businessId, bytes, task) {
      const heldBytes = uploadingBytes.get(businessId);
      if (heldBytes && !isWithinShare(heldBytes, bytes)) throw tooManyUploads();
      countUpload(businessId, bytes);
      try {
        return await withRoom(bytes, task);
      } finally {
        countUpload(businessId, -bytes);
      }
    },

    async watch() {
      if (isFull() === wasFull) return;
      wasFull = !wasFull;
      if (wasFull) log.error({ folder, reserveMb }, 'the disk is full; new data is refused');
      else log.info({ folder }, 'the disk has room again');
    },
  };
}
