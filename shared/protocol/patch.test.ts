import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { applyPatch, diff } from './patch.ts';

const SEED = { seed: 12, numRuns: 1000 };
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

// Few names and ids, so that two values have much in common, and ids repeat.
const { value: json } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 'a', 'b'),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.record({ id: fc.constantFrom('a', 'b', 'c', 'd'), x: tie('value') })),
    fc.dictionary(fc.constantFrom('id', 'x', 'constructor', '__proto__'), tie('value')),
  ),
}));

test('a patch turns any value into any other, and leaves the first alone', () => {
  fc.assert(
    fc.property(json.map(overTheWire), json.map(overTheWire), (before, after) => {
      const text = JSON.stringify(before);
      const patch = diff(before, after);
      const patched = patch ? applyPatch(before, overTheWire(patch)) : before;
      expect(sorted(patched)).toBe(sorted(after));
      expect(JSON.stringify(before)).toBe(text);
    }),
    SEED,
  );
});

test('equal values need no patch', () => {
  fc.assert(
    fc.property(json, (value) => diff(overTheWire(value), overTheWire(value)) === undefined),
    SEED,
  );
});

test('a field that is undefined counts as absent', () => {
  expect(diff({ a: undefined }, {})).toBeUndefined();
  expect(applyPatch({ a: 1 }, overTheWire(diff({ a: 1 }, { a: undefined })))).toStrictEqual({});
});

const products = Array.from({ length: 2000 }, (_, index) => ({ id: `p${index}`, cents: index }));

test.each([
  ['an edit', products.with(900, { id: 'p900', cents: 1 })],
  ['an insertion', products.toSpliced(3, 0, { id: 'new', cents: 1 })],
  ['a removal', products.toSpliced(3, 1)],
  ['a move', [products[1999], ...products.slice(0, 1999)]],
])(
  '%s in a long list makes a short patch, and the other entries stay the same objects',
  (_, after) => {
    const patch = diff(products, overTheWire(after));
    expect(JSON.stringify(patch).length).toBeLessThan(100);
    const patched = applyPatch(products, patch);
    expect(patched).toEqual(after);
    expect(patched[1500]).toBe(after[1500]);
  },
);

/** As text, whatever the order of its fields. */
function sorted(value) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(sorted).join()}]`;
  const fields = Object.entries(value).map(([name, each]) => `${name}:${sorted(each)}`);
  return `{${fields.toSorted().join()}}`;
}
