import { statfsSync } from 'node:fs';
import { MEGABYTE } from '#shared/media/rules.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Config } from './config.ts';
import type { Log } from './log.ts';
import { codeOf } from './startup-error.ts';

/** mongod aborts when a write fails, and takes its journal in files of 100 MB, one in advance. */
export const DATABASE_RESERVE_MB = 256;

/** A file as it came and as it is served, and then in the database's journal, oplog and data. */
const COPIES = { embedded: 5, outside: 2 };

export interface Disk {
  /** Refuses once the free space has fallen to the reserve. */
  requireRoom: () => void;
  /** Runs a task that takes in a file of this size, if it fits beside the others under way. */
  withRoom: <Result>(bytes: number, task: () => Promise<Result>) => Promise<Result>;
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

  return {
    requireRoom() {
      if (isFull()) throw new Refusal('disk-full');
    },

    async withRoom(bytes, task) {
      const neededMb = Math.ceil((bytes * COPIES[isOutside ? 'outside' : 'embedded']) / MEGABYTE);
      if (freeMegabytes(folder) - promisedMb - neededMb < reserveMb) {
        log.warn({ folder, neededMb, reserveMb }, 'the disk has no room for a file');
        throw new Refusal('disk-full');
      }
      promisedMb += neededMb;
      try {
        return await task();
      } finally {
        promisedMb -= neededMb;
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
