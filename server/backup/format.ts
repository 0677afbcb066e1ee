import { createHash } from 'node:crypto';
import { BSON } from 'mongodb';
import { z } from 'zod';
import { MEGABYTE } from '#shared/media/rules.ts';

/** How the archive is laid out. What its records mean is the data format. */
export const ARCHIVE_FORMAT = 1;

// The entries, in order: the label, the parts, the manifest and the checksums of them all.
export const LABEL_ENTRY = 'vitrine-backup.json';
export const MANIFEST_ENTRY = 'manifest.json';
export const CHECKSUMS_ENTRY = 'SHA256SUMS';

/** Tar wants each entry's size first, so collections are cut into parts that fit in memory. */
export const PART_BYTES = 2 * MEGABYTE;
/** Room for a part that ends in the largest document that MongoDB allows. */
export const MAX_ENTRY_BYTES = PART_BYTES + 17 * MEGABYTE;

export const labelSchema = z.object({ archiveFormat: z.int(), dataFormat: z.int().min(1) });

export const manifestSchema = z.object({
  takenAt: z.iso.datetime(),
  collections: z.array(
    z.object({
      name: z.string(),
      documents: z.int(),
      indexes: z.array(z.looseObject({ key: z.record(z.string(), z.unknown()) })),
    }),
  ),
});

export type Manifest = z.output<typeof manifestSchema>;

export interface Entry {
  name: string;
  content: Buffer;
}

export function partName(collection: string, number: number): string {
  return `collections/${encodeURIComponent(collection)}/${String(number).padStart(7, '0')}.bson`;
}

export function collectionOfPart(name: string): string | undefined {
  const folder = /^collections\/([^/]+)\/\d+\.bson$/.exec(name)?.[1];
  return folder && decodeURIComponent(folder);
}

// MongoDB's extended JSON, since an index's filter may hold a date.
export function jsonEntry(name: string, value: object): Entry {
  return { name, content: Buffer.from(`${BSON.EJSON.stringify(value, undefined, 2)}\n`) };
}

export function jsonIn({ content }: Entry): unknown {
  return BSON.EJSON.parse(content.toString());
}

/** As `sha256sum` prints it. */
export function checksumLine({ name, content }: Entry): string {
  return `${createHash('sha256').update(content).digest('hex')}  ${name}\n`;
}
