import { expect, test } from '@jest/globals';
import { daysUntilToday } from '../plays/period.ts';
import { firstDayOf } from './sales.ts';

test.each([
  // Sunday evening in New York is Monday the 1st in Sydney.
  ['2027-02-01T03:00Z', 'America/New_York', ['2027-01-31', '2027-01-25', '2027-01-01']],
  ['2027-02-01T03:00Z', 'Australia/Sydney', ['2027-02-01', '2027-02-01', '2027-02-01']],
  // The last second of a week that was an hour short, and the first of the next.
  ['2027-03-15T03:59:59Z', 'America/New_York', ['2027-03-14', '2027-03-08', '2027-03-01']],
  ['2027-03-15T04:00:00Z', 'America/New_York', ['2027-03-15', '2027-03-15', '2027-03-01']],
  ['2027-01-01T12:00Z', 'UTC', ['2027-01-01', '2026-12-28', '2027-01-01']],
])('at %s in %s, the day, week and month start on %j', (instant, zone, starts) => {
  const periods = ['today', 'week', 'month'] as const;
  const shop = { timeZone: zone, formerHours: [] };
  const daysOf = (period) =>
    daysUntilToday(shop, Date.parse(instant), (today) => firstDayOf(period, today));
  expect(periods.map(daysOf)).toEqual(starts.map((from) => ({ from, to: starts[0] })));
});
