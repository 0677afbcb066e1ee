import { access, constants, mkdtemp, rm, statfs, writeFile } from 'node:fs/promises';
import { freemem } from 'node:os';
import { join } from 'node:path';

const SHARED_MEMORY = '/dev/shm';
// Several databases with their journals, and the uploads of the largest test.
const NEEDED_BYTES = 6 * 1024 ** 3;

/** A new folder in memory, where flushing a journal waits for no disk, if the machine has room. */
export async function makeMemoryFolder(
  parent = SHARED_MEMORY,
  neededBytes = NEEDED_BYTES,
): Promise<string | undefined> {
  const space = await statfs(parent).catch(() => undefined);
  if (!space || Math.min(space.bavail * space.bsize, freemem()) < neededBytes) return undefined;

  const folder = await mkdtemp(join(parent, 'vitrine-'));
  try {
    // Some tests run programs from their folders, which a noexec mount forbids.
    await writeFile(join(folder, 'program'), '', { mode: 0o700 });
    await access(join(folder, 'program'), constants.X_OK);
    return folder;
  } catch {
    await rm(folder, { recursive: true });
    return undefined;
  }
}
