import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ENGLISH } from '../core/message.ts';
import { formatMoney } from '../core/money.ts';
import { MAX_PRICE_CENTS } from './limits.ts';
import { parsePrice, priceText } from './read-price.ts';

const inEnglish = (code) => ({ code, locale: 'en-US' });
const LOCALES = ['en-US', 'en-IN', 'de-DE', 'de-CH', 'fr-FR', 'nl-NL', 'sv-SE', 'ja-JP', 'he-IL'];
const anyCents = fc.oneof(fc.nat(20_000), fc.nat(MAX_PRICE_CENTS));
const anyCurrency = fc.record({
  code: fc.constantFrom('USD', 'EUR', 'GBP', 'CHF', 'SEK', 'JPY', 'KWD'),
  locale: fc.constantFrom(...LOCALES),
});

test.each([
  ['4', 'EUR', 400],
  [' 4,5 ', 'EUR', 450],
  ['.99', 'USD', 99],
  ['19.99', 'USD', 1999],
  ['0.500', 'USD', 50],
  ['4.5000', 'USD', 450],
  ['1.234,50 €', 'EUR', 123_450],
  ['EUR 1 234,50', 'EUR', 123_450],
  ['12,– euros', 'EUR', 1200],
  ['12,-', 'EUR', 1200],
  ['£1,234.50', 'GBP', 123_450],
  ['$4.50', 'AUD', 450],
  ['85p', 'GBP', 85],
  ['£1.20p', 'GBP', 120],
  ['85¢', 'USD', 85],
  ['Fr.1’234.50', 'CHF', 123_450],
  ['1,234,567', 'USD', 123_456_700],
  ['¥1,200', 'JPY', 1200],
  ['１２００円', 'JPY', 1200],
  ['1200.00', 'JPY', 1200],
  ['1.250', 'KWD', 1250],
])('%s in %s is %d', (text, code, cents) => {
  expect(parsePrice(text, inEnglish(code))).toEqual({ cents });
});

test.each([
  ['', 'EUR', 'Please give a price.'],
  ['ask', 'EUR', '“ask” is not a price. Write it like 4.50.'],
  ['4 50', 'EUR', 'not a price'],
  ['1.2.3', 'EUR', 'not a price'],
  ['12,34.50', 'EUR', 'not a price'],
  ['1e3', 'EUR', 'not a price'],
  ['4-5', 'EUR', 'not a price'],
  ['20%', 'EUR', 'not a price'],
  ['80p', 'EUR', 'not a price'],
  ['1.20p', 'GBP', 'not a price'],
  ['£80p', 'GBP', 'not a price'],
  ['£4.50', 'EUR', '“£4.50” is in £, but your prices are in EUR.'],
  ['4.50 CAD', 'USD', 'is in CAD'],
  ['-4.50', 'EUR', 'negative'],
  ['€ −4,50', 'EUR', 'negative'],
  ['(4.50)', 'EUR', 'negative'],
  ['4.50-', 'EUR', 'negative'],
  ['0.125', 'EUR', 'too many decimals: EUR has 2.'],
  ['4.5', 'JPY', 'too many decimals: JPY has none.'],
  ['1,250', 'EUR', '“1,250” can be read in two ways. Write 1250 or 1.25.'],
  ['1,250', 'KWD', 'Write 1250 or 1.250.'],
  ['10000000.01', 'EUR', 'too high'],
])('“%s” in %s is refused: %s', (text, code, message) => {
  expect(ENGLISH(parsePrice(text, inEnglish(code)).error)).toContain(message);
});

test('the writer’s decimal mark settles a number that has two readings', () => {
  expect(parsePrice('1,250', inEnglish('EUR'), '.')).toEqual({ cents: 125_000 });
  expect(parsePrice('1,250', inEnglish('EUR'), ',')).toEqual({ cents: 125 });
});

test('a price reads back as an input field or a screen shows it', () => {
  fc.assert(
    fc.property(anyCents, anyCurrency, (cents, currency) => {
      expect(parsePrice(priceText(cents, currency), currency)).toEqual({ cents });
      expect(parsePrice(formatMoney(cents, currency), currency)).toEqual({ cents });
    }),
    { seed: 17, numRuns: 500 },
  );
});

test('a price in another country’s notation is read rightly or refused, never misread', () => {
  fc.assert(
    fc.property(anyCents, anyCurrency, fc.constantFrom(...LOCALES), (cents, currency, locale) => {
      const reading = parsePrice(formatMoney(cents, { ...currency, locale }), currency);
      expect(reading.cents ?? cents).toBe(cents);
    }),
    { seed: 17, numRuns: 500 },
  );
});
