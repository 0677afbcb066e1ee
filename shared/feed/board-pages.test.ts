import { expect, it } from '@jest/globals';
import { countPages } from './board-pages.ts';

const group = (name, count, fields = {}) =>
  Array.from({ length: count }, () => ({ name: 'Pie', group: name, allergens: [], ...fields }));

it('gives long and wide names more room', () => {
  expect(countPages(group('a', 500))).toBe(36);
  expect(countPages(group('a', 14, { name: 'x'.repeat(14) }))).toBe(1);
  expect(countPages(group('a', 14, { name: '寿'.repeat(14) }))).toBe(2);
});

it('gives room to sizes, other choices, days of notice and the weight of a piece', () => {
  expect(countPages(group('a', 14, { optionSetIds: ['size'] }))).toBe(2);
  expect(countPages(group('a', 14, { noticeDays: 2 }))).toBe(2);
  expect(countPages(group('a', 40, { pieceWeight: 300 }), { style: 'compact' })).toBe(2);
  expect(countPages(group('a', 10, { optionSetIds: ['size'] }), { style: 'photos' })).toBe(2);
});

test('second texts are given room, in the language that needs the most', () => {
  const pagesWith = (translations) => countPages(group('a', 24, { translations }));
  expect(pagesWith(undefined)).toBe(2);
  expect(pagesWith({ fr: { name: 'Tourte' } })).toBe(3);
  expect(pagesWith({ fr: { name: 'Tourte' }, de: { name: 'x'.repeat(30) } })).toBe(4);
});

it('counts by the style, and by the screens that a board is timed for', () => {
  const eighty = [...group('a', 40), ...group('b', 40)];
  expect(countPages([])).toBe(1);
  expect(countPages(eighty)).toBe(6);
  expect(countPages(eighty, { style: 'compact' })).toBe(2);
  expect(countPages(eighty, { style: 'photos' })).toBe(8);
  expect(countPages(eighty, { screens: 3 })).toBe(1);
  expect(countPages(eighty, { style: 'photos', screens: 3 })).toBe(3);
  expect(countPages(group('a', 500), { screens: 3 })).toBe(12);
});
