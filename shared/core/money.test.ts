import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatMoney } from './money.ts';

test('dollars show every cent, with two decimals', () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), (number) => {
      const cents = number % 1e13;
      const digits = String(cents).padStart(3, '0');
      const shown = formatMoney(cents, { code: 'USD', locale: 'en-US' });
      expect(shown.replaceAll(',', '')).toBe(`$${digits.slice(0, -2)}.${digits.slice(-2)}`);
    }),
    { seed: 17 },
  );
});

test.each([
  ['EUR', 'de-DE', '24,50\u00a0€'],
  ['JPY', 'en-US', '¥2,450'],
])('%s is written as in %s', (code, locale, shown) => {
  expect(formatMoney(2450, { code, locale })).toBe(shown);
});
