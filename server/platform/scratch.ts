import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateFolder } from './data-folder.ts';

const ABANDONED_AFTER_MS = 6 * 60 * 60_000;

export interface Scratch {
  /** Lends a task an empty folder, and removes it however the task ends. */
  withFolder: <Result>(task: (folder: string) => Promise<Result>) => Promise<Result>;
  /** Removes what a killed process left behind. */
  sweep: () => Promise<void>;
}

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Working space under the data folder, since the system's own temporary folder may be memory. */
export function createScratch(dataDir: string): Scratch {
  const root = (): Promise<string> => makePrivateFolder(join(dataDir, 'scratch'));

  return {
    async withFolder(task) {
      const folder = await mkdtemp(join(await root(), 'task-'));
      try {
        return await task(folder);
      } finally {
        await remove(folder);
      }
    },

    async sweep() {
      const parent = await root();
      for (const name of await readdir(parent)) {
        const path = join(parent, name);
        const details = await stat(path).catch(() => undefined);
        if (details && Date.now() - details.mtimeMs > ABANDONED_AFTER_MS) await remove(path);
      }
    },
  };
}
