import { expect, test } from '@jest/globals';
import { ENGLISH } from '#shared/core/message.ts';
import { isRunning } from '#shared/orders/on-sale.ts';
import { pickupInWords, pickupTimeInWords } from '../pickup-words.ts';
import { likelyTimes, pickupDays, stretchesOf, whyNotSoon } from './pickup-times.ts';

const timeZone = 'Europe/London';
const phoneOrders = { leadMinutes: 0, slotMinutes: 5, daysAhead: 90, closedDates: [] };
const allHours = { timeZone, openingHours: null, phoneOrders };
const NO_NEEDS = { noticeDays: 0, hours: [] };
// A Thursday. The clocks go back three days later.
const now = Date.parse('2026-10-22T12:00:00+01:00');
const timesIn = ({ times }) => times.map((at) => pickupTimeInWords(ENGLISH, at, timeZone));

const nights = { scheduleType: 'daily', scheduledTime: '22:00', scheduledEndTime: '03:00' };
const sundays = { scheduleType: 'daily', weekdays: [7], scheduledTime: '00:00' };

test('a cart is offered just the times at which all of its groups are sold', () => {
  const rules = { ...allHours, phoneOrders: { ...phoneOrders, daysAhead: 10, slotMinutes: 30 } };
  const hours = [nights, sundays];
  const all = pickupDays(rules, NO_NEEDS, now).flatMap(({ times }) => times);
  const days = pickupDays(rules, { noticeDays: 0, hours }, now);
  expect(days.map(({ day }) => day)).toEqual(['2026-10-25', '2026-11-01']);
  expect(days.flatMap(({ times }) => times)).toEqual(
    all.filter((at) => hours.every((each) => isRunning(each, timeZone, at))),
  );
  expect(pickupDays(rules, { noticeDays: 4, hours }, now)).toEqual(days.slice(1));
  expect(pickupDays(rules, { noticeDays: 11, hours: [] }, now)).toEqual([]);
  expect(ENGLISH(whyNotSoon(rules, { noticeDays: 0, hours }, now))).toMatch(/not sold at this/);
  expect(whyNotSoon(rules, NO_NEEDS, now)).toBeUndefined();
});

test('a day of short slots comes in hours, and no two of its times read alike', () => {
  const days = pickupDays(allHours, NO_NEEDS, now);
  const sizes = ({ times }) =>
    [...stretchesOf(allHours, times).values()].map(({ length }) => length);
  expect(days).toHaveLength(91);
  expect(sizes(days[1])).toEqual(Array.from({ length: 24 }, () => 12));
  expect(sizes(days[3]).slice(0, 3)).toEqual([12, 24, 12]);
  expect(new Set(timesIn(days[3])).size).toBe(300);
  expect(timesIn(days[3])).toEqual(expect.arrayContaining(['00:55', '01:30 BST', '01:30 GMT']));
});

test('a day that is open from midnight is shown from the morning, and any other from its start', () => {
  const [today, tomorrow] = pickupDays(allHours, NO_NEEDS, Date.parse('2026-10-22T02:02+01:00'));
  const firstOf = (day) => timesIn({ times: likelyTimes(day, timeZone) })[0];
  expect([today, tomorrow].map(firstOf)).toEqual(['02:05', '09:00']);
});

test('a pickup time is named by the shop’s date', () => {
  const words = (instant) => pickupInWords(ENGLISH, Date.parse(instant), timeZone, now);
  expect(['2026-10-22T22:30Z', '2026-10-22T23:30Z', '2026-12-24T09:00Z'].map(words)).toEqual([
    'Today at 23:30',
    'Tomorrow at 00:30',
    'Thursday 24 Dec at 09:00',
  ]);
});
