import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ENGLISH } from '#shared/core/message.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';
import { GRID_LINES, gridStep } from './scale.ts';
import { rangeInWords, uptimeInWords } from './wording.ts';

test('writes a duration in the units that suit it', () => {
  const seconds = [0, 59, 59.6, 3599, 5400, 360_900];
  expect(seconds.map((each) => durationInWords(ENGLISH, each * 1000))).toEqual([
    '0 s',
    '59 s',
    '1 min',
    '1 h',
    '1 h 30 min',
    '100 h',
  ]);
});

test('never rounds uptime up to 100%', () => {
  expect([1, 0.9999, 0, null].map(uptimeInWords)).toEqual(['100%', '99.9%', '0%', '–']);
});

test('gives both years of a range that has two', () => {
  expect(rangeInWords({ from: '2026-12-28', to: '2027-01-03' })).toBe('28 Dec 2026 to 3 Jan 2027');
  expect(rangeInWords({ from: '2027-01-03', to: '2027-01-03' })).toBe('3 Jan 2027');
});

test('scales a chart so that its highest bar fits', () => {
  const measures = fc.constantFrom('plays' as const, 'screenMs' as const);
  const property = fc.property(measures, fc.nat(), (measure, highest) => {
    const step = gridStep(measure, highest);
    return Number.isInteger(step) && step > 0 && step * GRID_LINES >= highest;
  });
  fc.assert(property, { seed: 5 });
});
