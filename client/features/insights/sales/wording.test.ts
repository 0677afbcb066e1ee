import { expect, test } from '@jest/globals';
import { amountsInWords, quantityInWords, tradingHours } from './wording.ts';

test('keeps pieces and weight apart', () => {
  expect([{ pieces: 1 }, { grams: 600 }, { pieces: 2, grams: 1250 }].map(quantityInWords)).toEqual([
    '1 piece',
    '600 g',
    '2 pieces and 1.25 kg',
  ]);
  expect(quantityInWords({ grams: 600, pounds: 1.15 })).toBe('600 g and 1.15 lb');
});

test('tells apart two currencies that share a sign, and marks an estimate', () => {
  const amounts = [
    { currency: { code: 'USD', locale: 'en-US' }, totalCents: 350, isEstimate: false },
    { currency: { code: 'AUD', locale: 'en-AU' }, totalCents: 2579, isEstimate: true },
  ];
  expect(amountsInWords(amounts)).toBe('$3.50 USD and about $25.79 AUD');
});

test.each([
  [[0], '00:00', '07:00'],
  [[12], '05:00', '12:00'],
  [[7, 23], '07:00', '23:00'],
  [[21, 23, 0, 3], '21:00', '04:00'],
  [[11, 19, 23, 1], '11:00', '01:00'],
  [[4, 12], '04:00', '12:00'],
])('charts orders at %j from %s to %s', (busy, first, last) => {
  const points = tradingHours(Array.from({ length: 24 }, (_, hour) => +busy.includes(hour)));
  expect([points[0]?.label, points.at(-1)?.label]).toEqual([first, last]);
  expect(points.filter(({ orders }) => orders)).toHaveLength(busy.length);
});
