import { expect, test } from '@jest/globals';
import { MAX_GRAMS, MIN_GRAMS } from '#shared/catalogue/limits.ts';
import { heavier, lighter, USUAL_GRAMS } from './weights.ts';

test('plus and minus walk the same weights, pass every usual one and stop at the limits', () => {
  const walk = (step, from) => (step(from) === from ? [from] : [from, ...walk(step, step(from))]);
  const upwards = walk(heavier, MIN_GRAMS);
  expect(walk(lighter, MAX_GRAMS).toReversed()).toEqual(upwards);
  expect(upwards).toEqual(expect.arrayContaining(USUAL_GRAMS));
});
