import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { IANAZone } from 'luxon';
import { isOnAir, nextEdge, statusAt } from './on-air.ts';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

const daily = (scheduledTime, fields = {}) => ({
  status: 'active',
  content: { scheduleType: 'daily', scheduledTime, ...fields },
});
const nextChange = (item, zone, from) =>
  new Date(nextEdge([item], zone, Date.parse(from))).toISOString();

test.each([
  ['America/New_York', '2027-03-13', '14:00'],
  ['America/New_York', '2027-03-14', '13:00'],
  ['America/Phoenix', '2027-03-13', '16:00'],
  ['America/Phoenix', '2027-03-14', '16:00'],
])('daily at 09:00 in %s starts on %s at %s UTC', (zone, date, time) => {
  expect(nextChange(daily('09:00'), zone, `${date}T10:00Z`)).toBe(`${date}T${time}:00.000Z`);
});

test('a window past midnight belongs to the day on which it starts', () => {
  const fridays = daily('16:00', { scheduledEndTime: '01:00', weekdays: [5] });
  const onAt = (time) => isOnAir(fridays, 'UTC', Date.parse(time));
  expect(onAt('2027-01-16T00:30Z')).toBe(true);
  expect(onAt('2027-01-16T01:00Z')).toBe(false);
  expect(onAt('2027-01-15T00:30Z')).toBe(false);
});

test('a date and time are read in the feed’s zone, and waited for however far off', () => {
  const content = { scheduleType: 'later', scheduledDate: '2027-01-15', scheduledTime: '09:00' };
  const item = { status: 'active', content };
  expect(nextChange(item, 'Australia/Sydney', '2026-12-15T22:00Z')).toBe(
    '2027-01-14T22:00:00.000Z',
  );
  expect(isOnAir(item, 'Australia/Sydney', Date.parse('2027-01-14T21:59:59.999Z'))).toBe(false);
  expect(isOnAir(item, 'Australia/Sydney', Date.parse('2027-01-14T22:00Z'))).toBe(true);
});

test('an unscheduled item plays by a clock that says 1970, and up to its end', () => {
  const item = {
    status: 'active',
    content: { scheduleType: 'now' },
    expiresAt: '2027-01-14T12:00:30.000Z',
  };
  expect(isOnAir(item, 'America/Los_Angeles', 0)).toBe(true);
  expect(nextChange(item, 'America/Los_Angeles', '1970-01-01')).toBe(item.expiresAt);
  expect(isOnAir(item, 'America/Los_Angeles', Date.parse(item.expiresAt))).toBe(false);
});

test.each(['2027-03-14', '2027-11-07'])('daily 00:00 to 00:00 is never off around %s', (date) => {
  const always = daily('00:00', { scheduledEndTime: '00:00' });
  const zone = 'America/New_York';
  for (let at = Date.parse(date) - DAY; at < Date.parse(date) + 2 * DAY; at += 30 * MINUTE) {
    expect([isOnAir(always, zone, at - 1), isOnAir(always, zone, at)]).toEqual([true, true]);
  }
});

test('a skipped time starts at the jump, and a repeated one counts once', () => {
  const zone = 'America/New_York';
  expect(nextChange(daily('02:30'), zone, '2027-03-14T06:00Z')).toBe('2027-03-14T07:00:00.000Z');

  const brief = daily('01:15', { scheduledEndTime: '01:45' });
  expect(nextChange(brief, zone, '2027-11-07T05:00Z')).toBe('2027-11-07T05:15:00.000Z');
  expect(nextChange(brief, zone, '2027-11-07T05:45Z')).toBe('2027-11-08T06:15:00.000Z');
});

test('each of the five labels has its moment', () => {
  const item = { ...daily('09:00'), expiresAt: '2027-01-14T12:00:00Z' };
  const labelAt = (time, status = 'active') =>
    statusAt({ ...item, status }, 'UTC', Date.parse(`2027-01-14T${time}Z`));
  expect([labelAt('08:59'), labelAt('09:00'), labelAt('12:00')]).toEqual([
    'scheduled',
    'active',
    'expired',
  ]);
  expect([labelAt('10:00', 'draft'), labelAt('10:00', 'paused')]).toEqual(['draft', 'paused']);
});

// Days on which clocks change, by an hour, half an hour, at midnight, or not at all.
const CHANGES = [
  ['America/New_York', '2027-03-14'],
  ['America/New_York', '2027-11-07'],
  ['Europe/London', '2027-10-31'],
  ['Australia/Lord_Howe', '2027-04-04'],
  ['Australia/Lord_Howe', '2027-10-03'],
  ['America/Santiago', '2027-04-04'],
  ['America/Santiago', '2027-09-05'],
  ['Pacific/Chatham', '2027-09-26'],
  ['Pacific/Kiritimati', '2027-12-31'],
  ['Asia/Kathmandu', '2028-02-29'],
];

function dayAt(wallTime) {
  const day = new Date(wallTime);
  return { date: day.toISOString().slice(0, 10), weekday: day.getUTCDay() || 7 };
}

/** Four days of minutes, each with the furthest that another library's wall clock has yet reached. */
function minutesAround(zone, date) {
  let reached = -Infinity;
  return Array.from({ length: 4 * 1440 }, (_, index) => {
    const instant = Date.parse(date) - 2 * DAY + index * MINUTE;
    reached = Math.max(reached, instant + IANAZone.create(zone).offset(instant) * MINUTE);
    const time = new Date(reached).toISOString().slice(11, 16);
    return { instant, time, today: dayAt(reached), yesterday: dayAt(reached - DAY) };
  });
}

function modelSaysOn({ content, expiresAt }, { instant, time, today, yesterday }) {
  const { scheduleType, scheduledDate = '', scheduledTime: from, weekdays } = content;
  if (expiresAt && instant >= Date.parse(expiresAt)) return false;
  if (scheduleType === 'later') return today.date + time >= scheduledDate + from;

  const until = content.scheduledEndTime ?? '00:00';
  const runsOn = (day) =>
    day.date >= scheduledDate && (!weekdays || weekdays.includes(day.weekday));
  if (from < until) return runsOn(today) && time >= from && time < until;
  return (runsOn(today) && time >= from) || (runsOn(yesterday) && time < until);
}

test.each(CHANGES)('agrees with a minute-by-minute model in %s around %s', (zone, date) => {
  const minutes = minutesAround(zone, date);
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
  const anyMinute = fc.nat(minutes.length - 1).map((index) => minutes[index]);
  const anyDate = anyMinute.map(({ today }) => today.date);
  const nearAChange = fc.constantFrom(
    '23:30',
    '00:00',
    '00:30',
    '01:30',
    '01:45',
    '02:00',
    '02:15',
    '03:00',
  );
  const anyTime = fc.oneof(
    nearAChange,
    anyMinute.map(({ time }) => time),
  );
  const anyItem = fc.record({
    status: fc.constant('active'),
    expiresAt: optional(anyMinute.map(({ instant }) => new Date(instant).toISOString())),
    content: fc.oneof(
      fc.record({
        scheduleType: fc.constant('later'),
        scheduledDate: anyDate,
        scheduledTime: anyTime,
      }),
      {
        weight: 4,
        arbitrary: fc.record({
          scheduleType: fc.constant('daily'),
          scheduledDate: optional(anyDate),
          scheduledTime: anyTime,
          scheduledEndTime: optional(anyTime),
          weekdays: optional(fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1 })),
        }),
      },
    ),
  });

  fc.assert(
    fc.property(anyItem, (item) => {
      // As a display does: ask once, then not again until the next edge.
      let [isOn, edge] = [false, -Infinity];
      const wrong = minutes.find((minute, index) => {
        if (minute.instant >= edge || index % 97 === 0) {
          isOn = isOnAir(item, zone, minute.instant);
          edge = nextEdge([item], zone, minute.instant);
        }
        return isOn !== modelSaysOn(item, minute);
      });
      expect(wrong).toBeUndefined();
    }),
    { seed: 4, numRuns: 40 },
  );
});
