import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import type { Log } from './log.ts';
import { codeOf, messageOf, StartupError } from './startup-error.ts';

/** A folder that other accounts on this machine cannot read. */
export async function makePrivateFolder(path: string): Promise<string> {
  await mkdir(path, { recursive: true, mode: 0o700 });
  return path;
}

export async function prepareDataFolder(dataDir: string): Promise<void> {
  try {
    await makePrivateFolder(dataDir);
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw unusable(dataDir, error);
  }
}

/** Claims the folder for this process, and returns the function that gives it up. */
export async function lockDataFolder(dataDir: string, log: Log): Promise<() => Promise<void>> {
  try {
    const release = await lock(dataDir, {
      lockfilePath: join(dataDir, 'vitrine.lock'),
      // A killed server leaves its lock behind. The retries outlast the time it takes to go stale.
      stale: 3000,
      update: 1000,
      retries: { retries: 20, factor: 1, minTimeout: 250 },
      // The default would end the process. mongod's own lock still guards the data.
      onCompromised: (error) => log.warn({ err: error }, 'lost the lock on the data folder'),
    });
    return () => release().catch((error: unknown) => log.debug({ err: error }, 'lock was gone'));
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw unusable(dataDir, error);
    throw new StartupError(
      `Another Vitrine is already using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
}

function unusable(dataDir: string, error: unknown): StartupError {
  return new StartupError(
    `Cannot use ${dataDir} for data (${messageOf(error)}). Set DATA_DIR to a folder that you can write to.`,
  );
}
