import { access, constants, stat } from 'node:fs/promises';
import type { Document } from 'mongodb';
import { NEWEST_DATA_FORMAT } from '#server/migrations/migrate.ts';
import { messageOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import { ARCHIVE_FORMAT, CHECKSUMS_ENTRY, LABEL_ENTRY, MANIFEST_ENTRY } from './format.ts';
import { checksumLine, collectionOfPart, labelSchema, manifestSchema } from './format.ts';
import { jsonIn, type Entry, type Manifest } from './format.ts';
import { documentsIn } from './parts.ts';
import type { Advance } from './progress.ts';
import { unpackEntries } from './tar.ts';

type Content = { collection: string; documents: Document[] } | { manifest: Manifest };

export async function sizeOfArchive(path: string): Promise<number> {
  await access(path, constants.R_OK).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${path} (${messageOf(error)}).`);
  });
  const details = await stat(path);
  if (details.isFile()) return details.size;
  throw new StartupError(`${path} is not a file. Name the archive itself, not a folder or a pipe.`);
}

/** Hands over each part's documents, and returns the manifest if the whole archive was sound. */
export async function readArchive(
  path: string,
  advance: Advance,
  onPart?: (collection: string, documents: Document[]) => Promise<void>,
): Promise<Manifest> {
  let manifest: Manifest | undefined;
  for await (const content of checkedContents(path, advance)) {
    if ('manifest' in content) manifest = content.manifest;
    else await onPart?.(content.collection, content.documents);
  }
  if (!manifest) throw damaged(path, 'it has no manifest');
  return manifest;
}

async function* checkedContents(path: string, advance: Advance): AsyncGenerator<Content> {
  let checksums = '';
  let isConfirmed = false;
  try {
    for await (const entry of unpackEntries(path, advance)) {
      const { name, content } = entry;
      const collection = collectionOfPart(name);
      isConfirmed = name === CHECKSUMS_ENTRY && content.toString() === checksums;

      if (!checksums) requireKnownFormat(path, entry);
      else if (collection) yield { collection, documents: documentsIn(content) };
      else if (name === MANIFEST_ENTRY) yield { manifest: manifestSchema.parse(jsonIn(entry)) };
      else if (!isConfirmed) throw damaged(path, 'its checksums do not match');
      checksums += checksumLine(entry);
    }
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw checksums ? damaged(path, messageOf(error)) : notABackup(path);
  }
  if (!isConfirmed) throw checksums ? damaged(path, 'it is cut off') : notABackup(path);
}

function requireKnownFormat(path: string, entry: Entry): void {
  if (entry.name !== LABEL_ENTRY) throw notABackup(path);
  const { archiveFormat, dataFormat } = labelSchema.parse(jsonIn(entry));
  if (archiveFormat > ARCHIVE_FORMAT || dataFormat > NEWEST_DATA_FORMAT) {
    throw new StartupError(`${path} was made by a newer Vitrine. Upgrade Vitrine to restore it.`);
  }
}

function damaged(path: string, cause: string): StartupError {
  return new StartupError(`${path} is damaged (${cause}). Copy it again, or use another backup.`);
}

function notABackup(path: string): StartupError {
  return new StartupError(
    `${path} is not a Vitrine backup, or its start is damaged. Use the file that the backup command ` +
      'wrote, not one that was zipped, or unpacked and packed again.',
  );
}
