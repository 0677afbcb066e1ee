import { expect, test } from '@jest/globals';
import { isEmail, isPhoneNumber } from './contact.ts';

test.each([
  '07700 900123',
  '+49 (0)30 / 12 34-56',
  '06.12.34.56.78',
  '(555) 555-0123 ext. 4',
  '\u202A+44\u00A07700\u2011900123\u202C',
  '０９０－１２３４－５６７８',
  '٠٥٥١٢٣٤٥٦٧',
])('%j is a phone number', (text) => expect(isPhoneNumber(text)).toBe(true));

test.each([
  '12',
  '+()-.',
  'ring 5550123',
  '555\n0123',
  '=5550123',
  '\u202E5550123',
  '5'.repeat(31),
])('%j is not a phone number', (text) => expect(isPhoneNumber(text)).toBe(false));

test.each(["Ada.O'Brien+shop@Example.co.uk", 'ada@bäckerei.example'])(
  '%j is a mail address',
  (text) => expect(isEmail(text)).toBe(true),
);

test.each([
  'ada@example',
  'ada@example..com',
  'ada..b@example.com',
  'ada.@example.com',
  'Buy now <ada@example.com>',
  'ada@example.com,bo@example.com',
  'ada@example.com\nBcc: bo@example.com',
  `${'a'.repeat(250)}@example.com`,
])('%j is not one bare mail address', (text) => expect(isEmail(text)).toBe(false));
