import type { Db, Document, FindOptions } from 'mongodb';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { bucketsAmong, lastingCollections } from './collections.ts';
import { ARCHIVE_FORMAT, jsonEntry, LABEL_ENTRY, MANIFEST_ENTRY } from './format.ts';
import type { Entry, Manifest } from './format.ts';
import { createPartCutter } from './parts.ts';
import { refuseHalfRestored } from './unfinished.ts';

/** After a pass over the files that found less than this, the snapshot can take the rest. */
const CAUGHT_UP_BYTES = 64 * MEGABYTE;
const MAX_PASSES = 5;
/** MongoDB would send 16 MB of small records at once, and reading those holds up the server. */
const BATCH_DOCUMENTS = 2000;

type Snapshot = Pick<FindOptions, 'session' | 'readConcern'>;

/**
 * The database as it was at one instant, as an archive's entries.
 *
 * MongoDB keeps a snapshot for only five minutes, which gigabytes of media would outlast. But a
 * stored file never changes, so files are copied first and the snapshot is taken afterwards: it
 * supplies the records, and the few files that have arrived since. A file swept before the snapshot
 * is one that its records no longer use, and a file swept after it can still be read there.
 */
export async function* dump(db: Db): AsyncGenerator<Entry> {
  const { cut, countOf } = createPartCutter();
  const copiedFiles = new Set<string>();

  const read = (name: string, filter: Document, at?: Snapshot): AsyncIterable<Buffer> =>
    db.collection(name).find<Buffer>(filter, { ...at, raw: true, batchSize: BATCH_DOCUMENTS });

  // GridFS lists a file only once all of its chunks are written.
  async function* newChunks(
    { files, chunks }: { files: string; chunks: string },
    at?: Snapshot,
  ): AsyncGenerator<Buffer> {
    const listed = db.collection(files).find({}, { ...at, projection: { _id: 1 } });
    for (const { _id } of await listed.toArray()) {
      const key = `${files} ${JSON.stringify(_id)}`;
      if (copiedFiles.has(key)) continue;
      copiedFiles.add(key);
      yield* read(chunks, { files_id: _id }, at);
    }
  }

  async function* copyFilesAhead(): AsyncGenerator<Entry> {
    for (let pass = 0, bytes = Infinity; pass < MAX_PASSES && bytes > CAUGHT_UP_BYTES; pass += 1) {
      bytes = 0;
      for (const bucket of bucketsAmong(await lastingCollections(db))) {
        for await (const part of cut(bucket.chunks, newChunks(bucket))) {
          bytes += part.content.length;
          yield part;
        }
      }
    }
  }

  const dataFormat = await dataFormatOf(db);
  yield jsonEntry(LABEL_ENTRY, { archiveFormat: ARCHIVE_FORMAT, dataFormat });
  yield* copyFilesAhead();

  const session = db.client.startSession({ snapshot: true });
  // The level is named too, or the connection's own would quietly win over the session's.
  const snapshot: Snapshot = { session, readConcern: 'snapshot' };
  try {
    // This first read fixes the instant. Listing after it cannot miss a collection of that time.
    if ((await dataFormatOf(db, snapshot)) !== dataFormat) {
      throw new StartupError('Vitrine was upgraded during the backup. Run the backup again.');
    }
    const manifest: Manifest = { takenAt: new Date().toISOString(), collections: [] };
    const names = await lastingCollections(db);
    for (const name of names) {
      const bucket = bucketsAmong(names).find(({ chunks }) => chunks === name);
      yield* cut(name, bucket ? newChunks(bucket, snapshot) : read(name, {}, snapshot));
      const indexes = await db.collection(name).indexes();
      manifest.collections.push({ name, documents: countOf(name), indexes });
    }
    yield jsonEntry(MANIFEST_ENTRY, manifest);
  } finally {
    await session.endSession();
  }
}

async function dataFormatOf(db: Db, at?: Snapshot): Promise<number> {
  await refuseHalfRestored(db);
  const meta = db.collection<{ _id: string; version: number }>('meta');
  const format = await meta.findOne({ _id: 'format' }, { ...at });
  if (format) return format.version;
  throw new StartupError(
    `Vitrine has not run on the database "${db.databaseName}". Check MONGODB_URI or DATA_DIR.`,
  );
}
