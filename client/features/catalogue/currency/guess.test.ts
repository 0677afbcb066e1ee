import { expect, test } from '@jest/globals';
import { guessCurrency } from './guess.ts';

test.each([
  ['en-US', 'Europe/London', 'GBP', 'en-GB'],
  ['fr', 'Europe/Zurich', 'CHF', 'fr-CH'],
  ['de-DE', 'Europe/Vienna', 'EUR', 'de-AT'],
  ['en-US', 'Asia/Kolkata', 'INR', 'en-IN'],
  ['de', 'UTC', 'EUR', 'de-DE'],
  ['es', 'America/Mexico_City', 'MXN', 'es-MX'],
  ['ja', 'UTC', 'JPY', 'ja-JP'],
  ['C', 'Europe/London', 'GBP', 'en-GB'],
  ['mn', 'UTC', 'USD', 'en-US'],
])('a person in %s and a shop in %s suggest %s', (language, zone, code, locale) => {
  expect(guessCurrency(language, zone)).toEqual({ code, locale });
});
