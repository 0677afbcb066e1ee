import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { createScratch } from '#server/platform/runtime/scratch.ts';
import { makeTempFolder } from '#server/testing/product.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { ROOM_LEFT_MB } from '../limits.ts';
import { createDiskCopies } from './disk-copies.ts';

const CHUNK = Buffer.from('bytes');
let folder, spareMb, copies, names;
const log = { warn: jest.fn() };
const disk = { spareMb: () => spareMb };

beforeEach(async () => {
  [folder, spareMb, names] = [await makeTempFolder(), 100_000, new Set()];
  copies = createDiskCopies({ disk, log, scratch: createScratch(folder) });
});
afterEach(async () => {
  for (const name of names) copies.drop(name);
  await rm(folder, { recursive: true });
});

/** A name's first word is its business. */
function copy(name, megabytes, now?) {
  names.add(name);
  const [businessId] = name.split(' ');
  copies.begin({ businessId, mediaId: name, blobId: name, bytes: megabytes * MEGABYTE }, now);
  return copies.write(name, 0, CHUNK);
}

const kept = () => [...names].filter((name) => copies.has(name, 0));

test('a copy has no name on the disk, so a crash leaves nothing', async () => {
  await copy('deli a', 90);
  expect(await readdir(join(folder, 'scratch'))).toEqual([]);
  expect(await copies.read('deli a', 0, Buffer.alloc(100))).toEqual(CHUNK);
  expect(await copies.read('deli a', 1, Buffer.alloc(100))).toBeUndefined();
});

test('a business that has filled the room gives way to another, and cannot push it out', async () => {
  for (const name of ['chain a', 'chain b', 'chain c']) await copy(name, 1000);
  expect(kept()).toEqual(['chain a', 'chain b']);
  await copy('deli a', 90);
  await copy('chain c', 1000);
  expect(kept()).toEqual(['chain b', 'deli a']);

  await copy('chain c', 1000, performance.now() + 61_000);
  expect(kept()).toEqual(['chain c', 'deli a']);
});

test('copies leave room on the disk, counting what they have still to write', async () => {
  spareMb = ROOM_LEFT_MB + 100;
  expect([await copy('deli a', 90), await copy('deli b', 90)]).toEqual([true, false]);
  spareMb = ROOM_LEFT_MB - 1;
  expect(await copies.write('deli a', 1, CHUNK)).toBe(false);
  expect(kept()).toEqual([]);
});

test('a disk that fails is reported once, and left alone for a while', async () => {
  copies = createDiskCopies({ disk, log, scratch: { withFolder: (task) => task(`${folder}/no`) } });
  expect([await copy('deli a', 90), await copy('deli a', 90)]).toEqual([false, false]);
  expect(log.warn).toHaveBeenCalledTimes(1);
});
