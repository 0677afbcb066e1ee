import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { GridFSBucket, ObjectId } from 'mongodb';
import { Schema } from 'mongoose';
import type { Database } from '#server/platform/db/database.ts';
import type { ProbedStore, ProbeReply } from '#shared/protocol/connection-test.ts';

const PROBE_BYTES = 1024;
export const PROBE_LIFE_MS = 60_000;

export interface Diagnostics {
  /** Writes random bytes to a store, reads them back and removes them. */
  probe: (store: ProbedStore) => Promise<ProbeReply>;
  /** Removes what a server that died during a probe left behind. */
  sweep: () => Promise<unknown>;
}

type RoundTrip = (id: ObjectId, bytes: Buffer) => Promise<Uint8Array | undefined>;

export function createDiagnostics({ db, connection }: Database): Diagnostics {
  const records = connection.model('Probe', new Schema({ bytes: Buffer }), 'probes');
  const bucket = new GridFSBucket(db, { bucketName: 'probes' });

  const roundTrips: Record<ProbedStore, RoundTrip> = {
    async database(_id, bytes) {
      await records.create({ _id, bytes });
      const record = await records.findById(_id);
      await records.deleteOne({ _id });
      return record?.bytes ?? undefined;
    },
    async 'file-store'(id, bytes) {
      await pipeline(Readable.from(bytes), bucket.openUploadStreamWithId(id, 'probe'));
      const read = await buffer(bucket.openDownloadStream(id));
      await bucket.delete(id);
      return read;
    },
  };

  return {
    async probe(store) {
      const written = randomBytes(PROBE_BYTES);
      const startedAt = performance.now();
      const read = await roundTrips[store](new ObjectId(), written);
      if (!read || !written.equals(read)) throw new Error(`The ${store} altered or lost a probe.`);
      return { milliseconds: performance.now() - startedAt };
    },

    // A TTL index would miss the chunks of a file, which have no date. Their ids do hold one.
    sweep() {
      const expired = { $lt: ObjectId.createFromTime((Date.now() - PROBE_LIFE_MS) / 1000) };
      return Promise.all([
        records.deleteMany({ _id: expired }),
        db.collection('probes.files').deleteMany({ _id: expired }),
        db.collection('probes.chunks').deleteMany({ files_id: expired }),
      ]);
    },
  };
}
