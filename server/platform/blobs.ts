import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { GridFSBucket, ObjectId, type Db } from 'mongodb';

const BUCKET = 'blobs';

export interface StoredBlob {
  id: string;
  bytes: number;
}

/** Both ends are included, as in an HTTP range. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface Blobs {
  saveFile: (path: string) => Promise<StoredBlob>;
  read: (id: string, range: ByteRange) => Readable;
  remove: (id: string) => Promise<void>;
}

/** Files in GridFS. They pass through in chunks and are never whole in memory. */
export function createBlobs(db: Db): Blobs {
  const bucket = new GridFSBucket(db, { bucketName: BUCKET });

  return {
    async saveFile(path) {
      const upload = bucket.openUploadStream('blob');
      try {
        await pipeline(createReadStream(path), upload);
      } catch (error) {
        await upload.abort().catch(() => undefined);
        throw error;
      }
      return { id: upload.id.toHexString(), bytes: upload.length };
    },

    read(id, { start, end }) {
      const download = bucket.openDownloadStream(new ObjectId(id), { start, end: end + 1 });
      // Browsers abandon video requests all the time, and only `abort` closes the cursor.
      download.once('close', () => void download.abort().catch(() => undefined));
      return download;
    },

    // The bucket's own `delete` throws for a file that is already gone.
    async remove(id) {
      await db.collection(`${BUCKET}.chunks`).deleteMany({ files_id: new ObjectId(id) });
      await db.collection(`${BUCKET}.files`).deleteOne({ _id: new ObjectId(id) });
    },
  };
}
