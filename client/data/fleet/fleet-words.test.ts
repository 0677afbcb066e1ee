import { expect, test } from '@jest/globals';
import { shortfallInWords } from './fleet-words.ts';

const WELL = { condition: 'online', delivery: 'live' };
const off = (condition) => ({ condition, delivery: 'offline' });

test.each([
  [[WELL, WELL], undefined],
  [Array(40).fill(off('new')), '40 screens have not connected yet'],
  [[WELL, off('resting')], '1 screen is off outside opening hours'],
  [[WELL, { ...WELL, delivery: 'downloading' }], '1 screen is not up to date yet'],
])('all is well only if every screen is online and up to date (%#)', (screens, words) => {
  expect(shortfallInWords(screens)).toBe(words);
});
