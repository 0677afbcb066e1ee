import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { MongoClient } from 'mongodb';
import { CHUNK_BYTES, createBlobs } from '#server/platform/db/blobs.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { createScratch } from '#server/platform/runtime/scratch.ts';
import { makeTempFolder } from '#server/testing/product.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { FEW_READERS, LARGE_FILE_BYTES, UNREAD_KEPT_MS } from '../limits.ts';
import { createSharedReads } from './shared-reads.ts';

const bytes = randomBytes(LARGE_FILE_BYTES);
const CHUNKS = Math.ceil(bytes.length / CHUNK_BYTES);
const client = new MongoClient(newDatabaseUri(), {
  monitorCommands: true,
  runtimeAdapters: { os },
});
const blobs = createBlobs(client.db());
const file = { businessId: 'deli', mediaId: 'tour', blobId: blobs.newId(), bytes: bytes.length };
let folder, reads, queries, spareMb, openOnDisk;

beforeAll(async () => {
  folder = await makeTempFolder();
  await writeFile(join(folder, 'tour'), bytes);
  await blobs.saveFile(file.blobId, join(folder, 'tour'));
  client.on('commandStarted', () => (queries += 1));
});
beforeEach(() => {
  const scratch = createScratch(folder);
  [queries, spareMb, openOnDisk] = [0, 100_000, jest.spyOn(scratch, 'withFolder')];
  const disk = { spareMb: () => spareMb };
  reads = createSharedReads({ blobs, scratch, disk, log: createLog('error') });
});
afterEach(() => reads.forget());
afterAll(async () => {
  await client.close();
  await rm(folder, { recursive: true });
});

/** Each piece is compared only after `pause`, by when another reader could have spoilt it. */
async function read(start = 0, end = bytes.length - 1, pause: () => unknown = () => undefined) {
  let at = start;
  await reads.send(file, { start, end }, async (piece) => {
    await pause();
    expect(piece.equals(bytes.subarray(at, (at += piece.length)))).toBe(true);
  });
  expect(at).toBe(end + 1);
}

const readTogether = (count) => Promise.all(Array.from({ length: count }, () => read()));

test('a small shop’s screens share one read, and write nothing to the disk', async () => {
  await readTogether(3);
  await read();
  expect([queries, openOnDisk.mock.calls.length]).toEqual([CHUNKS, 0]);
});

test('screens that come one after another share one read, on disk once they are a crowd', async () => {
  for (let count = 0; count < FEW_READERS + 2; count += 1) await read();
  expect([queries, openOnDisk.mock.calls.length]).toEqual([CHUNKS, 1]);
});

test('readers of any ranges, starts and speeds share one read', async () => {
  const place = fc.nat(bytes.length - 1);
  const readers = fc.sample(fc.tuple(place, place, fc.nat(20), fc.nat(3)), {
    seed: 1,
    numRuns: 40,
  });
  const turnsLater = async (count) => {
    for (let turn = 0; turn < count; turn += 1) await new Promise(setImmediate);
  };
  await Promise.all([
    read(),
    ...readers.map(async ([one, other, lateness, slowness]) => {
      await turnsLater(lateness);
      await read(Math.min(one, other), Math.max(one, other), () => turnsLater(slowness));
    }),
  ]);
  expect(queries).toBe(CHUNKS);
});

test('readers whose lines never fill leave the event loop to others after every megabyte', async () => {
  spareMb = 0;
  await read();
  let [pieces, mostPieces] = [0, 0];
  let nextPass = setImmediate(function startCount() {
    pieces = 0;
    nextPass = setImmediate(startCount);
  });
  const count = () => (mostPieces = Math.max(mostPieces, (pieces += 1)));
  await Promise.all(Array.from({ length: 10 }, () => read(0, bytes.length - 1, count)));
  clearImmediate(nextPass);
  expect(mostPieces * CHUNK_BYTES).toBeLessThanOrEqual(MEGABYTE);
});

test('a crowd is served from memory when the disk has no room', async () => {
  spareMb = 0;
  await readTogether(FEW_READERS + 1);
  expect([queries, openOnDisk.mock.calls.length]).toEqual([CHUNKS, 0]);
});

test('a reader carries on from the database when its copy gives way', async () => {
  await readTogether(FEW_READERS + 1);
  await read(0, bytes.length - 1, () => {
    spareMb = 0;
    reads.sweep();
  });
  expect(queries).toBe(2 * CHUNKS - 1);
});

test.each([1, FEW_READERS + 1])('what %i readers left is dropped in time', async (count) => {
  await readTogether(count);
  reads.sweep();
  reads.forget('another');
  await read();
  expect(queries).toBe(CHUNKS);
  reads.sweep(performance.now() + UNREAD_KEPT_MS + 1);
  await read();
  expect(queries).toBe(2 * CHUNKS);
});

test('keeps nothing of a file that is forgotten while it is being read', async () => {
  const reading = read();
  reads.forget(file.mediaId);
  await reading;
  await read();
  expect(queries).toBe(2 * CHUNKS);
});
