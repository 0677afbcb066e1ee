import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { allAtOnce } from '#shared/core/steps.ts';
import { jsonBytes } from './json-bytes.ts';

const written = (value: unknown) => allAtOnce(jsonBytes(value)).toString();

test('writes what JSON.stringify does', () => {
  const anything = fc.anything({ withDate: true, withNullPrototype: true, withSparseArray: true });
  fc.assert(
    fc.property(anything, (value) => written(value) === (JSON.stringify(value) ?? '')),
    { seed: 1, examples: [[{ gone: undefined, own: { toJSON: () => 'é' }, list: [undefined] }]] },
  );
});

test('takes one step for a small reply, and many for a large one', () => {
  const products = Array.from({ length: 1000 }, (_, id) => ({ id, name: '🥩'.repeat(500) }));
  expect([...jsonBytes({ products: products.slice(0, 10) })]).toHaveLength(0);
  expect([...jsonBytes({ products })].length).toBeGreaterThan(10);
  expect(written({ products })).toBe(JSON.stringify({ products }));
});
