import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '#shared/core/refusal.ts';
import { makePrivateFolder, removeOlderThan } from './data-folder.ts';
import { freeMegabytes, isOutOfSpace } from './disk.ts';

const ABANDONED_AFTER_MS = 6 * 60 * 60_000;

export interface Scratch {
  /** Lends a task an empty folder, and removes it however the task ends. */
  withFolder: <Result>(task: (folder: string) => Promise<Result>) => Promise<Result>;
  /** Removes what a killed process left behind. */
  sweep: () => Promise<void>;
}

/** Working space under the data folder, since the system's own temporary folder may be memory. */
export function createScratch(dataDir: string): Scratch {
  const root = join(dataDir, 'scratch');

  return {
    async withFolder(task) {
      let folder: string | undefined;
      try {
        folder = await mkdtemp(join(await makePrivateFolder(root), 'task-'));
        return await task(folder);
      } catch (error) {
        // ffmpeg and the picture library just fail, which would be blamed on the file.
        const isFull = isOutOfSpace(error) || freeMegabytes(dataDir) < 1;
        throw isFull ? new Refusal('disk-full') : error;
      } finally {
        if (folder) await rm(folder, { recursive: true, force: true });
      }
    },
    sweep: () => removeOlderThan(root, ABANDONED_AFTER_MS),
  };
}
