// What a module puts into the archive that an owner downloads.
import type { CsvCell } from '#shared/core/csv-cell.ts';
import type { Message, Translate } from '#shared/core/message.ts';
import type { Steps } from '#shared/core/steps.ts';
import type { WriteBytes } from '../db/blobs.ts';
import { inSlices } from '../runtime/time-slices.ts';

export interface Table {
  /** By default, the one that a spreadsheet expects in the reader's locale. */
  delimiter?: ',' | ';';
  rows: AsyncIterable<CsvCell[]> | Iterable<CsvCell[]>;
}

export type ArchiveFile = { path: string } & (
  { text: string } | { table: Table } | { send: (write: WriteBytes) => Promise<void> }
);

export interface Archive {
  fileName: string;
  files: AsyncIterable<ArchiveFile>;
}

export interface Download {
  businessId: string;
  t: Translate;
  startedAt: Date;
  /** Where each upload's address is in the archive. The media module fills it for later ones. */
  mediaPaths: Map<string, string>;
}

/** A file or a folder. Each of its files is read only when the one before has been sent. */
export interface DownloadPart {
  path: string;
  /** Its line in the README. */
  about: Message;
  files: (download: Download) => AsyncIterable<ArchiveFile>;
}

/** Down to an item or a product, since a whole feed or catalogue would hold up other requests. */
const STEPPED_DEPTH = 2;

function* jsonOf(value: unknown, paths: Map<string, string>, depth = 0): Steps<string> {
  const newLine = `\n${'  '.repeat(depth)}`;
  const isStepped = depth < STEPPED_DEPTH && typeof value === 'object' && value !== null;
  const entries = isStepped ? Object.entries(value).filter(([, each]) => each !== undefined) : [];
  if (entries.length === 0) {
    yield;
    const withPath = (_key: string, each: unknown): unknown =>
      typeof each === 'string' ? (paths.get(each) ?? each) : each;
    return JSON.stringify(value, withPath, 2).replaceAll('\n', newLine);
  }

  const isList = Array.isArray(value);
  let lines = '';
  for (const [key, each] of entries) {
    const label = isList ? '' : `${JSON.stringify(key)}: `;
    lines += `${lines && ','}${newLine}  ${label}${yield* jsonOf(each, paths, depth + 1)}`;
  }
  return isList ? `[${lines}${newLine}]` : `{${lines}${newLine}}`;
}

/** Indented, and with each upload's path in place of its address. */
export const readableJson = async (value: object, { mediaPaths }: Download): Promise<string> =>
  `${await inSlices(jsonOf(value, mediaPaths))}\n`;

export const jsonPart = (
  path: string,
  about: Message,
  read: (businessId: string) => Promise<object>,
): DownloadPart => ({
  path,
  about,
  async *files(download) {
    yield { path, text: await readableJson(await read(download.businessId), download) };
  },
});

export const tablePart = (
  path: string,
  about: Message,
  read: (download: Download) => Table | Promise<Table>,
): DownloadPart => ({
  path,
  about,
  async *files(download) {
    yield { path, table: await read(download) };
  },
});
