import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { findOverlap, isOpen, nextOpeningEdge } from './opening-hours.ts';
import { tradingDayAt } from './trading-day.ts';

const HOUR = 3_600_000;
const WEEK = [1, 2, 3, 4, 5, 6, 7];
const daily = (...times) =>
  WEEK.flatMap((weekday) => times.map(([opens, closes]) => ({ weekday, opens, closes })));

/** The time on Saturday at which Friday's trading ends. */
function turnOf(openingHours) {
  const saturday = Date.parse('2027-01-16T00:00Z');
  const turn = Array.from({ length: 48 }, (_, half) => saturday + (half * HOUR) / 2).find(
    (now) => tradingDayAt({ timeZone: 'UTC', openingHours }, now) === '2027-01-16',
  );
  return new Date(turn).toISOString().slice(11, 16);
}

test.each([
  ['a shop that never closes', null, '00:00'],
  ['the same, as seven whole days', daily(['00:00', '00:00']), '00:00'],
  ['a day shop', daily(['09:00', '17:00']), '00:00'],
  ['one that closes at midnight', daily(['18:00', '00:00']), '00:00'],
  ['a baker who opens in the night', daily(['03:00', '11:00']), '00:00'],
  ['a bar', daily(['21:00', '04:00']), '12:00'],
  ['a bar that opens only on Friday', [{ weekday: 5, opens: '21:00', closes: '04:00' }], '12:00'],
  ['a bar that was shut on Friday', [{ weekday: 6, opens: '21:00', closes: '04:00' }], '00:00'],
  ['a bar in two periods', daily(['00:00', '04:00'], ['21:00', '00:00']), '12:00'],
  ['a bar with breakfast', daily(['08:30', '11:00'], ['21:00', '04:00']), '08:30'],
  ['both', daily(['00:00', '02:00'], ['07:00', '00:00']), '07:00'],
  ['a club that closes after noon', daily(['23:00', '14:00']), '14:00'],
  ['days that run from six to six', daily(['06:00', '06:00']), '06:00'],
  ['a whole day after an evening', daily(['00:00', '17:00'], ['18:00', '00:00']), '00:00'],
])('the day turns for %s', (_, openingHours, time) => expect(turnOf(openingHours)).toBe(time));

const time = fc
  .integer({ min: 0, max: 47 })
  .map((half) => new Date((half * HOUR) / 2).toISOString().slice(11, 16));
const edge = fc.oneof(time, fc.constantFrom('00:00', '02:30'));
const periods = fc
  .array(fc.record({ weekday: fc.constantFrom(5, 6, 7, 1), opens: edge, closes: edge }), {
    minLength: 1,
    maxLength: 5,
  })
  .filter((each) => !findOverlap(each));
// Each is two days before the clocks change. Santiago and Havana change theirs at midnight.
const weekends = fc.constantFrom(
  ['Europe/Berlin', '2027-03-26'],
  ['Europe/Berlin', '2027-10-29'],
  ['America/Santiago', '2027-04-02'],
  ['America/Santiago', '2027-09-03'],
  ['America/Havana', '2027-11-05'],
  ['Australia/Lord_Howe', '2027-04-02'],
);

test('in any hours and zone, the day never goes back, and no opening is split', () => {
  fc.assert(
    fc.property(periods, weekends, (openingHours, [timeZone, date]) => {
      const shop = { timeZone, openingHours };
      for (let now = Date.parse(date); now < Date.parse(date) + 96 * HOUR; now += HOUR / 2) {
        const [before, day] = [tradingDayAt(shop, now - 1), tradingDayAt(shop, now)];
        if (before === day) continue;
        expect(Date.parse(day) - Date.parse(before)).toBe(24 * HOUR);
        expect(day).toBe(DateTime.fromMillis(now, { zone: timeZone }).toISODate());
        expect(isOpen(shop, now - 1) && nextOpeningEdge(shop, now - 1) > now).toBe(false);
      }
    }),
    { seed: 2104, numRuns: 60 },
  );
});
