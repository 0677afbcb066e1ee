import { expect, test } from '@jest/globals';
import { screensInWords, shortfallInWords } from './fleet-words.ts';

test.each([
  [{ total: 2, live: 2 }, undefined],
  [{ total: 40, live: 0, unseen: 40 }, '40 screens have not connected yet'],
  [{ total: 2, live: 1, resting: 1 }, '1 screen is off outside opening hours'],
  [{ total: 2, live: 1 }, '1 screen is not up to date yet'],
])('all is well only if every screen is online and up to date (%#)', (tally, words) => {
  expect(shortfallInWords(tally)).toBe(words);
});

test('a screen is named with its shop when there are several', () => {
  const window = { screenCount: 1, screens: [{ name: 'Window', shopName: 'Quay' }] };
  expect(screensInWords(window, 1)).toBe('Window');
  expect(screensInWords(window, 2)).toBe('Window (Quay)');
});

test('three of thousands are named, and the rest counted', () => {
  const screens = ['TV 0', 'TV 1', 'TV 2'].map((name) => ({ name }));
  expect(screensInWords({ screenCount: 1500, screens }, 1)).toBe('TV 0, TV 1, TV 2 and 1,497 more');
});
