import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createMultimap } from './multimap.ts';

test('holds what a map of sets would, and forgets a key with its last value', () => {
  const values = [{}, {}, {}];
  const step = fc.tuple(fc.constantFrom('add', 'delete'), fc.nat(1), fc.nat(values.length - 1));
  const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
    const multimap = createMultimap<number, object>();
    const expected = [new Set<number>(), new Set<number>()];
    for (const [action, key, place] of steps) {
      multimap[action](key, values[place]);
      expected[key][action](place);
      expect([...multimap.get(key)].map((it) => values.indexOf(it))).toEqual([...expected[key]]);
      expect(multimap.has(key)).toBe(expected[key].size > 0);
    }
  });
  fc.assert(property, { seed: 18, numRuns: 30 });
});
