import { expect, test } from '@jest/globals';
import { ENGLISH } from '#shared/core/message.ts';
import { ruleInWords } from '../wording.ts';
import { startingSurcharge, toggled } from './draft.ts';

const choice = (id, priceCents, fields = {}) => ({ id, priceCents, soldOut: false, ...fields });
const choices = [choice('a', 30), choice('b', 10), choice('c', 20)];

test.each([
  [1, 1, 'Choose 1'],
  [0, 2, 'Optional, up to 2'],
  [0, 9, 'Optional'],
  [1, 2, 'Choose 1 to 2'],
  [2, 3, 'Choose at least 2'],
])('from %i to %i of three reads “%s”', (min, max, words) => {
  expect(ruleInWords(ENGLISH, { min, max, choices })).toBe(words);
});

test('a tile’s price is one that can be had, and “from” only if none is lower', () => {
  const start = (min, list) =>
    startingSurcharge(
      { optionSetIds: ['set'] },
      { optionSets: [{ id: 'set', min, max: 3, choices: list }] },
    );
  const usual = choice('d', 150, { isDefault: true });
  expect(start(0, choices)).toEqual({ cents: 0, isLeast: false });
  expect(start(2, choices)).toEqual({ cents: 30, isLeast: true });
  expect(start(1, [...choices, usual])).toEqual({ cents: 150, isLeast: false });
  expect(start(1, [...choices, { ...usual, priceCents: 0 }])).toEqual({ cents: 0, isLeast: true });
  expect(start(3, choices)).toEqual({ cents: 60, isLeast: false });
  expect(start(1, [choices[0], { ...usual, soldOut: true }])).toEqual({
    cents: 30,
    isLeast: false,
  });
});

test('where one may be had, it replaces the last and leaves other sets alone', () => {
  expect(toggled({ max: 1, choices }, 'b', ['a', 'other'])).toEqual(['other', 'b']);
  expect(toggled({ max: 2, choices }, 'b', ['a'])).toEqual(['a', 'b']);
  expect(toggled({ max: 1, choices }, 'a', ['a'])).toEqual([]);
});
