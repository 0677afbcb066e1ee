import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fitNumbers } from './fit-numbers.ts';

const side = fc.integer({ min: 500, max: 1900 });
const numbers = fc.array(fc.integer({ min: 1, max: 9999 }), {
  minLength: 1,
  maxLength: 400,
  size: 'max',
});

test('any count of numbers fits its box, and fills a good part of it', () => {
  fc.assert(
    fc.property(numbers, side, side, (list, width, height) => {
      const cell = fitNumbers(list, { width, height }, Infinity);
      const rows = Math.ceil(list.length / Math.floor(width / cell.width));
      expect(rows * cell.height).toBeLessThanOrEqual(height);
      expect(list.length * cell.width * cell.height).toBeGreaterThan((width * height) / 10);
    }),
    { seed: 7 },
  );
});
