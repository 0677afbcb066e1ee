import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { GridFSBucket, ObjectId, type Binary, type Db } from 'mongodb';
import { createLanes } from '../runtime/keyed-queue.ts';

const BUCKET = 'blobs';
// GridFS's default. Stored files are cut to this size, so it cannot change.
export const CHUNK_BYTES = 255 * 1024;
// Few enough that downloads leave the database's connections to other requests.
const READS_AT_ONCE = 8;
// About four chunks, which are written together and so share one wait for the journal.
const WRITE_BYTES = 1024 * 1024;

/** Both ends are included, as in an HTTP range. */
export interface ByteRange {
  start: number;
  end: number;
}

export type WriteBytes = (bytes: Buffer) => Promise<unknown>;

export interface Blobs {
  /** An id comes first, so that its owner can record it before anything is written. */
  newId: () => string;
  saveFile: (id: string, path: string) => Promise<void>;
  copyToFile: (id: string, path: string) => Promise<void>;
  readChunk: (id: string, n: number) => Promise<Buffer>;
  send: (id: string, range: ByteRange, write: WriteBytes) => Promise<void>;
  remove: (id: string) => Promise<void>;
  /** Ids, including those of blobs that were never finished or only partly removed. */
  startedBefore: (instant: Date) => Promise<string[]>;
}

/** Writes a range one chunk at a time, and asks for no chunk until the last has been written. */
export async function sendChunks(
  { start, end }: ByteRange,
  chunkAt: (n: number) => Promise<Buffer>,
  write: WriteBytes,
): Promise<void> {
  for (let n = Math.floor(start / CHUNK_BYTES); n * CHUNK_BYTES <= end; n += 1) {
    const offset = n * CHUNK_BYTES;
    await write((await chunkAt(n)).subarray(Math.max(0, start - offset), end + 1 - offset));
  }
}

/** Files in GridFS. They pass through in chunks and are never whole in memory. */
export function createBlobs(db: Db): Blobs {
  const bucket = new GridFSBucket(db, { bucketName: BUCKET, chunkSizeBytes: CHUNK_BYTES });
  const files = db.collection(`${BUCKET}.files`);
  const chunks = db.collection<{ files_id: ObjectId; n: number; data: Binary }>(`${BUCKET}.chunks`);
  const inLane = createLanes(READS_AT_ONCE);

  async function readChunk(id: string, n: number): Promise<Buffer> {
    const chunk = await inLane(id, () => chunks.findOne({ files_id: new ObjectId(id), n }));
    if (!chunk) throw new Error(`Blob ${id} has no chunk ${n}.`);
    const { buffer, byteOffset, length } = chunk.data.value();
    return Buffer.from(buffer, byteOffset, length);
  }

  return {
    readChunk,
    newId: () => new ObjectId().toHexString(),

    async saveFile(id, path) {
      const upload = bucket.openUploadStream('blob', { id: new ObjectId(id) });
      try {
        await pipeline(createReadStream(path, { highWaterMark: WRITE_BYTES }), upload);
      } catch (error) {
        await upload.abort().catch(() => undefined);
        throw error;
      }
    },

    copyToFile: (id, path) =>
      pipeline(bucket.openDownloadStream(new ObjectId(id)), createWriteStream(path)),

    // The bucket's own download stream fetches 16 MB at a time, and holds that for a slow reader.
    send: (id, range, write) => sendChunks(range, (n) => readChunk(id, n), write),

    // The bucket's own `delete` throws for a file that is already gone.
    async remove(id) {
      await chunks.deleteMany({ files_id: new ObjectId(id) });
      await files.deleteOne({ _id: new ObjectId(id) });
    },

    async startedBefore(instant) {
      const earlier = { $lt: ObjectId.createFromTime(Math.floor(instant.getTime() / 1000)) };
      // Not `distinct`, whose whole answer must fit in 16 MB.
      const idsIn = (name: string, field: string): Promise<{ _id: ObjectId }[]> =>
        db
          .collection(`${BUCKET}.${name}`)
          .aggregate<{ _id: ObjectId }>([
            { $match: { [field]: earlier } },
            { $group: { _id: `$${field}` } },
          ])
          .toArray();
      const found = [...(await idsIn('files', '_id')), ...(await idsIn('chunks', 'files_id'))];
      return [...new Set(found.map(({ _id }) => _id.toHexString()))];
    },
  };
}
