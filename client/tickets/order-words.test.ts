import { expect, test } from '@jest/globals';
import { ENGLISH as t } from '#shared/core/message.ts';
import { orderedIn, sumsOf } from './order-words.ts';

test.each([
  [{ unit: 'kg', quantity: 1250 }, '1.25 kg'],
  [{ unit: '100g', quantity: 1001 }, '1.001 kg'],
  [{ unit: 'kg', quantity: 250, weighed: 262 }, '250 g'],
  [{ unit: 'lb', quantity: 150 }, '1.5 lb'],
  [{ unit: 'kg', quantity: 600, pieces: 2 }, '2 ×'],
  [{ unit: 'each', quantity: 3 }, '3 ×'],
])('%j was ordered as %s', (line, words) => {
  expect(orderedIn(t, line)).toBe(words);
});

test('added tax leads up to the total, included tax follows it, and none is not mentioned', () => {
  const order = { totalCents: 1089, taxCents: 89, currency: { code: 'USD', locale: 'en-US' } };
  const taxes = [{ percent: 8.875, netCents: 1000, taxCents: 89 }];
  expect(sumsOf(t, { ...order, taxes, isTaxAdded: true })).toEqual({
    before: [
      ['Before tax', '$10.00'],
      ['8.875% tax on $10.00', '$0.89'],
    ],
    after: [],
  });
  expect(sumsOf(t, { ...order, taxes })).toEqual({
    before: [],
    after: [['Includes 8.875% tax on $10.00', '$0.89']],
  });
  expect(sumsOf(t, order)).toEqual({ before: [], after: [] });
});
