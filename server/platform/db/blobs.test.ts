import { randomBytes } from 'node:crypto';
import os from 'node:os';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BSON, GridFSBucket, MongoClient } from 'mongodb';
import { newDatabaseUri } from '#server/testing/server.ts';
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

async function read(id, range) {
  const pieces = [];
  await blobs.send(id, range, async (piece) => pieces.push(Buffer.from(piece)));
  return Buffer.concat(pieces);
}

let id;
beforeAll(async () => {
  id = (await store()).toHexString();
});
afterAll(() => client.close());

test('stalled downloads fetch one chunk each, and leave connections for others', async () => {
  let [fetchedBytes, running, mostRunning] = [0, 0, 0];
  client.on('commandStarted', () => (mostRunning = Math.max(mostRunning, (running += 1))));
  client.on('commandSucceeded', ({ reply }) => {
    running -= 1;
    fetchedBytes += BSON.calculateObjectSize(reply);
  });

  const stall = (onStalled) => void blobs.send(id, whole, () => new Promise(onStalled));
  const stalled = await Promise.all(Array.from({ length: 20 }, () => new Promise(stall)));
  // This gives the others every chance to read ahead.
  await read(id, whole);
  client.removeAllListeners('commandSucceeded');

  expect((fetchedBytes - bytes.length) / stalled.length).toBeLessThan(1.1 * CHUNK);
  expect(mostRunning).toBe(1);
});

test('reads any range exactly', async () => {
  const nearEdge = fc
    .tuple(fc.nat(12), fc.integer({ min: -2, max: 4 }))
    .map(([n, by]) => Math.max(0, n * CHUNK + by));
  await fc.assert(
    fc.asyncProperty(nearEdge, nearEdge, async (one, other) => {
      const [start, end] = [Math.min(one, other), Math.max(one, other)];
      return (await read(id, { start, end })).equals(bytes.subarray(start, end + 1));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a download fails at a chunk that is gone', async () => {
  const damaged = await store();
  await client.db().collection('blobs.chunks').deleteOne({ files_id: damaged, n: 1 });
  await expect(read(damaged.toHexString(), whole)).rejects.toThrow(/no chunk 1/);
});
