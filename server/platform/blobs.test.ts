import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import os from 'node:os';
import { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BSON, GridFSBucket, MongoClient } from 'mongodb';
import { newDatabaseUri } from '../testing/server.ts';
import { createBlobs } from './blobs.ts';

const CHUNK = 255 * 1024;
const bytes = randomBytes(12 * CHUNK + 5);
const whole = { start: 0, end: bytes.length - 1 };
const client = new MongoClient(newDatabaseUri(), {
  monitorCommands: true,
  runtimeAdapters: { os },
});
const blobs = createBlobs(client.db());

/** Stored with the driver's defaults, as the first release did. */
async function store() {
  const upload = new GridFSBucket(client.db(), { bucketName: 'blobs' }).openUploadStream('blob');
  await pipeline(Readable.from([bytes]), upload);
  return upload.id;
}

let id;
beforeAll(async () => {
  id = (await store()).toHexString();
});
afterAll(() => client.close());

test('stalled downloads fetch a chunk or two each, and leave connections for others', async () => {
  let [fetchedBytes, running, mostRunning] = [0, 0, 0];
  client.on('commandStarted', () => (mostRunning = Math.max(mostRunning, (running += 1))));
  client.on('commandSucceeded', ({ reply }) => {
    running -= 1;
    fetchedBytes += BSON.calculateObjectSize(reply);
  });

  const stalled = Array.from({ length: 20 }, () => blobs.read(id, whole));
  for (const download of stalled) download.pipe(new Writable({ write() {} }));
  await Promise.all(stalled.map((download) => once(download, 'pause')));
  // This gives the others every chance to read ahead.
  await buffer(blobs.read(id, whole));
  client.removeAllListeners('commandSucceeded');

  expect((fetchedBytes - bytes.length) / stalled.length).toBeLessThan(2.1 * CHUNK);
  expect(mostRunning).toBe(1);
});

test('reads any range exactly', async () => {
  const nearEdge = fc
    .tuple(fc.nat(12), fc.integer({ min: -2, max: 4 }))
    .map(([n, by]) => Math.max(0, n * CHUNK + by));
  await fc.assert(
    fc.asyncProperty(nearEdge, nearEdge, async (one, other) => {
      const [start, end] = [Math.min(one, other), Math.max(one, other)];
      const read = await buffer(blobs.read(id, { start, end }));
      return read.equals(bytes.subarray(start, end + 1));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a download fails at a chunk that is gone', async () => {
  const damaged = await store();
  await client.db().collection('blobs.chunks').deleteOne({ files_id: damaged, n: 1 });
  await expect(buffer(blobs.read(damaged.toHexString(), whole))).rejects.toThrow(/no chunk 1/);
});
