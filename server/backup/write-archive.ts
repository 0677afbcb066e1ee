import { existsSync } from 'node:fs';
import { link, open, rename, rm } from 'node:fs/promises';
import { newId } from '#server/platform/runtime/random.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { checksumLine, CHECKSUMS_ENTRY, type Entry } from './format.ts';
import type { Advance } from './progress.ts';
import { packEntries } from './tar.ts';

export function writeArchive(
  path: string,
  entries: AsyncIterable<Entry>,
  advance: Advance,
): Promise<void> {
  async function* withChecksums(): AsyncGenerator<Entry> {
    let checksums = '';
    for await (const entry of entries) {
      checksums += checksumLine(entry);
      yield entry;
      advance(entry.content.length);
    }
    yield { name: CHECKSUMS_ENTRY, content: Buffer.from(checksums) };
  }
  return writeNewFile(path, packEntries(withChecksums()));
}

/** A file that only this account can read. It gets its name once it is whole and on disk. */
export async function writeNewFile(path: string, content: AsyncIterable<Buffer>): Promise<void> {
  requireFree(path);
  const partial = `${path}.${newId().slice(0, 8)}.partial`;
  const file = await open(partial, 'wx', 0o600);
  try {
    for await (const bytes of content) await file.appendFile(bytes);
    await file.sync();
    await file.close();
    // Unlike a rename, a link never replaces a file. Memory sticks and some shares have no links.
    await link(partial, path).catch(() => {
      requireFree(path);
      return rename(partial, path);
    });
  } finally {
    await file.close().finally(() => rm(partial, { force: true }));
  }
}

function requireFree(path: string): void {
  if (existsSync(path)) throw new StartupError(`${path} already exists. Choose another name.`);
}
