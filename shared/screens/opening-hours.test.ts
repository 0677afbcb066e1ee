import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findOverlap, isOpen, nextOpeningEdge, openMsBetween } from './opening-hours.ts';

const HOUR = 3_600_000;
const MONDAY = Date.parse('2027-01-11T00:00Z');
const clock = (hour) => `${String(hour).padStart(2, '0')}:00`;

test('a shop with no hours never closes', () => {
  const hours = { timeZone: 'UTC', openingHours: null };
  expect([isOpen(hours, 0), nextOpeningEdge(hours, 0), openMsBetween(hours, 5, 9)]).toEqual([
    true,
    Infinity,
    4,
  ]);
});

test('a whole day is 23 hours long when the clocks go forward', () => {
  const sundays = {
    timeZone: 'America/New_York',
    openingHours: [{ weekday: 7, opens: '00:00', closes: '00:00' }],
  };
  expect(openMsBetween(sundays, Date.parse('2027-03-12'), Date.parse('2027-03-17'))).toBe(
    23 * HOUR,
  );
});

test('any periods, overlapping or past midnight, agree with an hour-by-hour count', () => {
  const period = fc.record({
    weekday: fc.integer({ min: 1, max: 7 }),
    from: fc.nat(23),
    length: fc.integer({ min: 1, max: 24 }),
  });
  fc.assert(
    fc.property(fc.array(period, { minLength: 1, maxLength: 4 }), fc.nat(167), (periods, hour) => {
      const week = Array(168).fill(false);
      for (const { weekday, from, length } of periods) {
        for (let n = 0; n < length; n += 1) week[((weekday - 1) * 24 + from + n) % 168] = true;
      }
      const openingHours = periods.map(({ weekday, from, length }) => ({
        weekday,
        opens: clock(from),
        closes: clock((from + length) % 24),
      }));
      const hours = { timeZone: 'UTC', openingHours };
      const now = MONDAY + hour * HOUR;

      expect(isOpen(hours, now)).toBe(week[hour]);
      expect(isOpen(hours, nextOpeningEdge(hours, now) - 1)).toBe(week[hour]);
      expect(openMsBetween(hours, MONDAY, now)).toBe(
        week.slice(0, hour).filter(Boolean).length * HOUR,
      );
    }),
    { seed: 5 },
  );
});

test('periods overlap exactly when some hour of the week is in two of them', () => {
  const hour = fc.integer({ min: 0, max: 23 });
  const period = fc.tuple(fc.integer({ min: 1, max: 7 }), hour, hour);
  fc.assert(
    fc.property(fc.array(period, { maxLength: 5 }), (periods) => {
      const hours = periods.flatMap(([day, from, until]) =>
        Array.from(
          { length: until > from ? until - from : until + 24 - from },
          (_, offset) => (day * 24 + from + offset) % (7 * 24),
        ),
      );
      const overlap = findOverlap(
        periods.map(([weekday, from, until]) => ({
          weekday,
          opens: clock(from),
          closes: clock(until),
        })),
      );
      expect(overlap !== undefined).toBe(new Set(hours).size < hours.length);
    }),
    { seed: 11, numRuns: 1000 },
  );
});
