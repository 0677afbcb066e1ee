import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import compile from 'icu-minify/compile';
import { pickLocale } from './locale.ts';
import { createTranslate, ENGLISH, msg } from './message.ts';

const SCREENS = '{count, plural, one {# screen} other {# screens}}';
const french = createTranslate('fr', {
  [SCREENS]: compile('{count, plural, one {# écran} other {# écrans}}'),
  'verb|Order': 'Commander',
  'The title': 'Le titre',
  '{label} is missing.': compile('{label} manque.'),
});

test('each language has its own plurals and figures', () => {
  expect(ENGLISH(SCREENS, { count: 0 })).toBe('0 screens');
  expect(french(SCREENS, { count: 0 })).toBe('0 écran');
  expect(french(SCREENS, { count: 1200 })).toBe('1\u202f200 écrans');
});

test('a context tells two meanings apart, and is never shown', () => {
  expect([french('verb|Order'), french('noun|Order'), ENGLISH('verb|Order')]).toEqual([
    'Commander',
    'Order',
    'Order',
  ]);
});

test('a message inside a message is worded in the same language, also after being stored', () => {
  const stored = JSON.stringify(msg('{label} is missing.', { label: msg('The title') }));
  expect(french(JSON.parse(stored))).toBe('Le titre manque.');
});

test('whatever a user has typed stays as it is', () => {
  const syntax = fc.constantFrom(
    '{label}',
    '<b>',
    '</b>',
    '#',
    "'",
    '\\u0041',
    '\\x41',
    '$&',
    ' ',
    'verb|',
  );
  const typed = fc.array(fc.oneof(syntax, fc.string())).map((parts) => parts.join(''));
  fc.assert(
    fc.property(typed, (label) => {
      expect(french('{label} is missing.', { label })).toBe(`${label} manque.`);
      expect(
        ENGLISH.parts('<b>{label}</b>!', { label, b: (inner) => ({ bold: inner.join('') }) }),
      ).toEqual([{ bold: label }, '!']);
    }),
    { seed: 13 },
  );
});

test.each([
  [['it', 'de-AT', 'fr'], 'de-AT'],
  [['de', 'en-US', 'de-ch'], 'de-CH'],
  [['es-419'], 'es-419'],
  [['fr-Latn-CA-u-nu-arab'], 'fr-CA'],
  [['ja', 'en-AU'], 'en-AU'],
  [['', 'en-US', 'de'], 'en-US'],
  [['nl-NL', 'nl', 'en-US', 'en'], 'en'],
  [['en', 'de', 'en-US'], 'en'],
  [['en', 'es-US', 'en-US'], 'en-US'],
  [['*'], 'en'],
  [[], 'en'],
])('a reader who wishes for %j gets %s', (wishes, locale) => {
  expect(pickLocale(wishes, ['en', 'de', 'fr', 'es'])).toBe(locale);
});

test('any wish gives a locale that Intl takes', () => {
  const wish = fc
    .tuple(fc.constantFrom('', 'de', 'de-', 'DE_'), fc.string())
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(wish), (wishes) => {
      const locale = pickLocale(wishes, ['en', 'de']);
      expect(Intl.NumberFormat.supportedLocalesOf(locale)).toHaveLength(1);
    }),
    { seed: 13 },
  );
});
