import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { makeTempFolder } from '#server/testing/product.ts';
import { makeMemoryFolder } from './memory-folder.ts';

test('makes a folder only where the file system exists and has room', async () => {
  const parent = await makeTempFolder();
  expect(await makeMemoryFolder(join(parent, 'absent'), 1)).toBeUndefined();
  expect(await makeMemoryFolder(parent, Infinity)).toBeUndefined();

  const folder = await makeMemoryFolder(parent, 1);
  expect(await readdir(parent)).toEqual([basename(folder)]);
  await rm(parent, { recursive: true });
});
