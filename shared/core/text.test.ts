import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { textSchema } from './text.ts';
import { ENGLISH, msg } from './message.ts';
import { reasonOf } from './parse.ts';

const title = textSchema(msg('The title'), 50, msg('Missing'));

function messageFor(text) {
  const issue = title.safeParse(text).error?.issues[0];
  return issue && ENGLISH(reasonOf(issue));
}

test.each(['W', '寿', 'e\u0301', '🇳🇿', '👩🏽‍❤️‍💋‍👨🏿', 'நி'])('%s counts as one character', (one) => {
  expect(messageFor(one.repeat(50))).toBeUndefined();
  expect(messageFor(one.repeat(51))).toBe('The title must be 50 characters or fewer.');
});

test('one letter cannot carry endless marks', () => {
  expect(messageFor(`a${'\u0301'.repeat(5000)}`)).toMatch(/50 characters or fewer/);
});

test('no letter has so many marks that normalising it would be slow', () => {
  expect(messageFor(`a${'\u0301\u0323'.repeat(15)}`)).toBeUndefined();
  expect(messageFor(`a${'\u0301\u0323'.repeat(16)}`)).toMatch(/cannot be shown/);
});

test.each([undefined, '', ' \n', '\u200b\u2060', '\u3164'])('%j counts as missing', (text) => {
  expect(messageFor(text)).toBe('Missing');
});

test.each(['a\0b', 'a\u001bb', 'a\ud800b'])('%j cannot be shown', (text) => {
  expect(messageFor(text)).toMatch(/cannot be shown/);
});

test('line endings from any system read the same', () => {
  expect(title.parse(' a\r\nb\rc\n')).toBe('a\nb\nc');
});

test('accepted text is accepted again, unchanged', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 60 }), (text) => {
      const { data } = title.safeParse(text);
      fc.pre(data !== undefined);
      expect(title.parse(data)).toBe(data);
    }),
    { seed: 1 },
  );
});
