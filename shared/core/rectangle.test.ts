import { expect, test } from '@jest/globals';
import { seenFrom } from './rectangle.ts';

test('a box sees the part of each rectangle that lies in it, and nothing of the others', () => {
  const quarters = [0, 25, 50, 75].map((x) => ({ x, y: 0, width: 20, height: 100 }));

  expect(seenFrom({ x: 35, y: 50, width: 40, height: 25 }, quarters)).toEqual([
    { x: 0, y: 0, width: 25, height: 100 },
    { x: 37.5, y: 0, width: 50, height: 100 },
  ]);
});
