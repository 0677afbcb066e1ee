import { checksumLine, CHECKSUMS_ENTRY, type Entry } from './format.ts';
import { writeNewFile } from './new-file.ts';
import type { Advance } from './progress.ts';
import { packEntries } from './tar.ts';

export function writeArchive(
  path: string,
  entries: AsyncIterable<Entry>,
  advance: Advance,
): Promise<void> {
  return writeNewFile(path, packEntries(withChecksums(entries, advance)));
}

async function* withChecksums(
  entries: AsyncIterable<Entry>,
  advance: Advance,
): AsyncGenerator<Entry> {
  let checksums = '';
  for await (const entry of entries) {
    checksums += checksumLine(entry);
    yield entry;
    advance(entry.content.length);
  }
  yield { name: CHECKSUMS_ENTRY, content: Buffer.from(checksums) };
}
