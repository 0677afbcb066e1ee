import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { columnsOf, countPages } from './board-pages.ts';

const group = (name, count, fields = {}) =>
  Array.from({ length: count }, () => ({ name: 'Pie', group: name, allergens: [], ...fields }));
const shapeOf = (products) =>
  columnsOf(products).map((column) => column.map(({ length }) => length));

it('shows every product once and in order, on as many pages as the server gave time for', () => {
  const product = fc.record({
    name: fc.string({ minLength: 1, maxLength: 60, size: 'max' }),
    group: fc.constantFrom('a', 'b', 'c', 'd', 'e'),
    allergens: fc.array(fc.string({ maxLength: 30 }), { maxLength: 20 }),
  });
  fc.assert(
    fc.property(fc.array(product, { maxLength: 120, size: 'max' }), (unsorted) => {
      const products = unsorted.toSorted((one, other) => one.group.localeCompare(other.group));
      const columns = columnsOf(products);
      expect(columns.flat(2)).toEqual(products);
      expect(Math.ceil(columns.length / 2)).toBe(countPages(products));
      for (const column of columns) expect(column.flat().length).toBeLessThanOrEqual(7);
      for (const section of columns.flat())
        expect(new Set(section.map((each) => each.group)).size).toBe(1);
    }),
    { seed: 7, numRuns: 60 },
  );
});

it('evens out its columns, and breaks between groups where it can', () => {
  expect(shapeOf(group('a', 3))).toEqual([[3]]);
  expect(shapeOf(group('a', 8))).toEqual([[4], [4]]);
  expect(shapeOf(group('a', 16))).toEqual([[4], [4], [4], [4]]);
  expect(shapeOf([...group('a', 5), ...group('b', 2)])).toEqual([[5], [2]]);
});

it('gives long and wide names more room', () => {
  expect(countPages(group('a', 500))).toBe(36);
  expect(countPages(group('a', 14, { name: 'x'.repeat(14) }))).toBe(1);
  expect(countPages(group('a', 14, { name: '寿'.repeat(14) }))).toBe(2);
});

test('second texts are given room, in the language that needs the most', () => {
  const pagesWith = (translations) => countPages(group('a', 24, { translations }));
  expect(pagesWith(undefined)).toBe(2);
  expect(pagesWith({ fr: { name: 'Tourte' } })).toBe(3);
  expect(pagesWith({ fr: { name: 'Tourte' }, de: { name: 'x'.repeat(30) } })).toBe(4);
});
