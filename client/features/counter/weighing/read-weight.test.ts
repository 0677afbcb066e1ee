import { expect, test } from '@jest/globals';
import { isFarFrom, readWeight } from './read-weight.ts';

const steak = { unit: 'kg', quantity: 600 };
const brisket = { unit: 'lb', quantity: 150 };

test.each([
  ['612', steak, 612],
  ['0,612', steak, 612],
  [' .612 ', steak, 612],
  ['612,5', steak, 613],
  ['1.250', steak, 1250],
  ['1', steak, 1000],
  ['12 g', steak, 12],
  ['612KG', steak, 612_000],
  ['12', { unit: '100g', quantity: 10 }, 12],
  ['12', { unit: 'kg', quantity: 10_000 }, 12_000],
  ['1,62', brisket, 162],
  ['1.005 lb', brisket, 101],
  ['2', brisket, 200],
])('“%s” for %j is %d', (text, line, quantity) => {
  expect(readWeight(text, line).quantity).toBe(quantity);
});

test('a chosen unit is not second-guessed', () => {
  expect(readWeight('12', steak, 'g')).toEqual({ scale: 'g', quantity: 12 });
});

test('what is not plainly a weight in the line’s own measure is not read', () => {
  for (const text of ['', ',', '-5', '1,2,3', '1.250,5', '1e3', '6 12', '2 lb', '8 oz'])
    expect(readWeight(text, steak)).toBeUndefined();
  expect(readWeight('600 g', brisket)).toBeUndefined();
});

test('a weight more than a quarter out is far', () => {
  expect([449, 450, 750, 751].map((it) => isFarFrom(steak, it))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});
