import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ENGLISH } from '../core/message.ts';
import { dateOf, timeOf } from '../schedule/calendar-words.ts';
import { isOnAir } from '../schedule/on-air.ts';
import { startOfWeek } from '../schedule/week.ts';
import { compile } from './programme.ts';
import { planDay, planWeek } from './week.ts';

const HOUR = 3_600_000;
const daily = (scheduledTime, scheduledEndTime, weekdays?) => ({
  status: 'active',
  content: { type: 'image', scheduleType: 'daily', scheduledTime, scheduledEndTime, weekdays },
});
const hours = (spans) => spans.map(({ from, until }) => `${timeOf(from)}-${timeOf(until)}`);

test('a week runs from Monday, and a late window spills into the next day', () => {
  const monday = startOfWeek(ENGLISH, Date.parse('2027-01-17T23:59Z'));
  expect(dateOf(monday)).toBe('2027-01-11');
  const items = [daily('16:00', '01:00', [7]), { ...daily('00:00', '00:00'), status: 'paused' }];
  const over = { ...daily('09:00', '10:00'), expiresAt: '2027-01-01T00:00:00Z' };
  const week = planWeek(compile({ items: [over, ...items], timeZone: 'Australia/Sydney' }), monday);
  expect(hours(week[0].lanes[0].spans)).toEqual(['00:00-01:00']);
  expect(hours(week[0].gaps)).toEqual(['01:00-00:00']);
  expect(hours(week[6].gaps)).toEqual(['00:00-16:00']);
});

test('windows that touch are one span', () => {
  const day = planDay(compile({ items: [daily('09:00', '09:00')], timeZone: 'UTC' }), 0);
  expect(hours(day.lanes[0].spans)).toEqual(['00:00-00:00']);
  expect(day.gaps).toEqual([]);
});

test.each([
  ['America/New_York', '2027-03-14', 23],
  ['America/New_York', '2027-11-07', 25],
  ['America/Santiago', '2027-09-05', 23],
  ['America/Santiago', '2027-04-03', 25],
  ['Australia/Lord_Howe', '2027-10-03', 23.5],
])('in %s, %s has %d hours and shows what a display would play', (timeZone, date, length) => {
  const plan = (items) => planDay(compile({ items, timeZone }), Date.parse(date));
  const office = plan([daily('09:00', '17:00')]);
  expect(office.lengthMs).toBe(length * HOUR);
  expect(hours(office.gaps)).toEqual(['00:00-09:00', '17:00-00:00']);

  const anyTime = fc.constantFrom('00:00', '00:30', '01:30', '02:00', '02:30', '12:00', '23:30');
  const anyDays = fc.subarray([5, 6, 7], { minLength: 1 });
  const anyItem = fc.tuple(anyTime, anyTime, anyDays).map((parts) => daily(...parts));
  fc.assert(
    fc.property(fc.array(anyItem, { maxLength: 3 }), (items) => {
      const { lanes, gaps } = plan(items);
      for (let at = office.gaps[0].start; at < office.gaps[1].end; at += HOUR / 2) {
        const holds = (spans) => spans.some(({ start, end }) => start <= at && at < end);
        const onAir = items.map((item) => isOnAir(item, timeZone, at));
        expect(lanes.map(({ spans }) => holds(spans))).toEqual(onAir);
        expect(holds(gaps)).toBe(!onAir.includes(true));
      }
    }),
    { seed: 4, numRuns: 20 },
  );
});
