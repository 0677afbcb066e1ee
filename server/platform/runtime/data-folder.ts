import { access, constants, mkdir, readdir, realpath, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { check, lock, type LockOptions } from 'proper-lockfile';
import { DATABASE_RESERVE_MB, isOutOfSpace } from './disk.ts';
import { isInNodeModules } from './installation.ts';
import type { Log } from './log.ts';
import { codeOf, messageOf, StartupError } from './startup-error.ts';

/** A folder that other accounts on this machine cannot read. */
export async function makePrivateFolder(path: string): Promise<string> {
  await mkdir(path, { recursive: true, mode: 0o700 });
  return path;
}

export async function removeOlderThan(folder: string, ageMs: number): Promise<void> {
  for (const name of await readdir(await makePrivateFolder(folder))) {
    const path = join(folder, name);
    const details = await stat(path).catch(() => undefined);
    if (details && Date.now() - details.mtimeMs > ageMs) {
      await rm(path, { recursive: true, force: true });
    }
  }
}

function requireLasting(path: string): string {
  if (isInNodeModules(path)) throw new Error('npm erases what is inside node_modules');
  return path;
}

export async function prepareDataFolder(dataDir: string): Promise<void> {
  try {
    await makePrivateFolder(requireLasting(dataDir));
    // A link may lead there too.
    requireLasting(await realpath(dataDir));
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw unusable(dataDir, error);
  }
}

function lockIn(dataDir: string): LockOptions {
  return { lockfilePath: join(dataDir, 'vitrine.lock'), stale: 3000 };
}

export function isDataFolderLocked(dataDir: string): Promise<boolean> {
  return check(dataDir, lockIn(dataDir));
}

let hasClaimed = false;

export async function isLockedByAnother(dataDir: string): Promise<boolean> {
  return !hasClaimed && (await isDataFolderLocked(dataDir));
}

/** Claims the folder for this process, and returns the function that gives it up. */
export async function lockDataFolder(dataDir: string, log: Log): Promise<() => Promise<void>> {
  try {
    const release = await lock(dataDir, {
      ...lockIn(dataDir),
      update: 1000,
      // A killed server leaves its lock behind. The retries outlast the time it takes to go stale.
      retries: { retries: 20, factor: 1, minTimeout: 250 },
      // The default would end the process. mongod's own lock still guards the data.
      onCompromised: (error) => log.warn({ err: error }, 'lost the lock on the data folder'),
    });
    hasClaimed = true;
    return () => release().catch((error: unknown) => log.debug({ err: error }, 'lock was gone'));
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw unusable(dataDir, error);
    throw new StartupError(
      `Another Vitrine is already using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
}

export function diskIsFull(dataDir: string): StartupError {
  return new StartupError(
    `The disk that holds ${dataDir} is full. Free at least ${DATABASE_RESERVE_MB} MB on it, and delete nothing inside that folder.`,
  );
}

export function unusable(dataDir: string, error: unknown): StartupError {
  if (isOutOfSpace(error)) return diskIsFull(dataDir);
  return new StartupError(
    `Cannot use ${dataDir} for data (${messageOf(error)}). Set DATA_DIR to another folder, which you can write to.`,
  );
}
