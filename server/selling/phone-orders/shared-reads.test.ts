import { expect, test } from '@jest/globals';
import { createSharedReads } from './shared-reads.ts';

test('a crowd shares the read after the one under way, and holds up no other line', async () => {
  const readShared = createSharedReads();
  let [reads, fail] = [0, undefined];
  const count = async () => (reads += 1);
  let first;
  await new Promise((begun) => {
    first = readShared('shop', 'today', () => new Promise((_, reject) => begun((fail = reject))));
  });
  const crowd = Array.from({ length: 50 }, () => readShared('shop', 'today', count));
  expect(await readShared('other', 'tomorrow', count)).toBe(1);

  fail(new Error('Away'));
  await expect(first).rejects.toThrow('Away');
  expect(new Set(await Promise.all(crowd))).toEqual(new Set([2]));
  expect(await readShared('shop', 'today', count)).toBe(3);
});
