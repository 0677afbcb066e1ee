import { expect, test } from '@jest/globals';
import { quantityRange } from '#shared/catalogue/limits.ts';
import { heavier, lighter, scaleOf } from './weights.ts';

test.each(['kg', 'lb'])(
  'in %s, plus and minus walk the same weights, pass every usual one and stop at the limits',
  (unit) => {
    const walk = (step, from) =>
      step(unit, from) === from ? [from] : [from, ...walk(step, step(unit, from))];
    const { min, max } = quantityRange(unit);
    const upwards = walk(heavier, min);
    expect(walk(lighter, max).toReversed()).toEqual(upwards);
    expect(upwards).toEqual(expect.arrayContaining(scaleOf(unit).usual));
  },
);
