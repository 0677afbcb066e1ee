import { createReadStream, createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { GridFSBucket, ObjectId, type Db } from 'mongodb';

const BUCKET = 'blobs';
// About four chunks, which are written together and so share one wait for the journal.
const WRITE_BYTES = 1024 * 1024;

/** Both ends are included, as in an HTTP range. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface Blobs {
  /** An id comes first, so that its owner can record it before anything is written. */
  newId: () => string;
  saveFile: (id: string, path: string) => Promise<void>;
  copyToFile: (id: string, path: string) => Promise<void>;
  read: (id: string, range: ByteRange) => Readable;
  remove: (id: string) => Promise<void>;
  /** Ids, including those of blobs that were never finished or only partly removed. */
  startedBefore: (instant: Date) => Promise<string[]>;
}

/** Files in GridFS. They pass through in chunks and are never whole in memory. */
export function createBlobs(db: Db): Blobs {
  const bucket = new GridFSBucket(db, { bucketName: BUCKET });
  const files = db.collection(`${BUCKET}.files`);
  const chunks = db.collection<{ files_id: ObjectId }>(`${BUCKET}.chunks`);

  return {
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

    read(id, { start, end }) {
      const download = bucket.openDownloadStream(new ObjectId(id), { start, end: end + 1 });
      // Browsers abandon video requests all the time, and only `abort` closes the cursor.
      download.once('close', () => void download.abort().catch(() => undefined));
      return download;
    },

    // The bucket's own `delete` throws for a file that is already gone.
    async remove(id) {
      await chunks.deleteMany({ files_id: new ObjectId(id) });
      await files.deleteOne({ _id: new ObjectId(id) });
    },

    async startedBefore(instant) {
      const earlier = { $lt: ObjectId.createFromTime(Math.floor(instant.getTime() / 1000)) };
      const ids = [
        ...(await files.distinct('_id', { _id: earlier })),
        ...(await chunks.distinct('files_id', { files_id: earlier })),
      ];
      return [...new Set(ids.map((id) => id.toHexString()))];
    },
  };
}
