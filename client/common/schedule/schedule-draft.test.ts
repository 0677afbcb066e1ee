import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { changeZone } from '#shared/feed/change-zone.ts';
import { add, apply, emptyFeed } from '#shared/feed/testing/items.ts';
import { ALL_WEEKDAYS, dateOf, timeOf } from '#shared/schedule/calendar-words.ts';
import { zoneOffsetsAt } from '#shared/schedule/zone-offsets.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';
import { BLANK_SCHEDULE, expiryOf, scheduleDraftOf, scheduleOf } from './schedule-draft.ts';

const NOW = Date.parse('2025-06-01T12:00Z');
// Among them are zones whose clocks jump from midnight, to midnight, and by half an hour.
const ZONES = `UTC Europe/London America/New_York America/Santiago America/Nuuk America/Havana
  Africa/Cairo Australia/Lord_Howe Asia/Kathmandu Pacific/Chatham Pacific/Kiritimati`.split(/\s+/);

function save(typed, timeZone) {
  const operation = add('a', scheduleOf(typed), { expiresAt: expiryOf(typed, timeZone) });
  return apply(emptyFeed({ timeZone }), operation, NOW).items[0];
}

test('Fridays 16:00 to 01:00, stopping on 8 January, reopens on 8 January', () => {
  const late = { scheduleType: 'daily', scheduledTime: '16:00', scheduledEndTime: '01:00' };
  const typed = { ...BLANK_SCHEDULE, ...late, weekdays: [5], hasEnd: true, endDate: '2027-01-08' };
  const reopened = scheduleDraftOf(save(typed, 'UTC'), 'UTC');
  expect(reopened).toEqual(typed);
  expect(expiryOf({ ...reopened, endDate: '2027-01-15' }, 'UTC')).toBe('2027-01-16T01:00:00.000Z');
});

test('a last night that ends in a jump to midnight reopens on its own day', () => {
  const late = { scheduleType: 'daily', scheduledTime: '23:45', scheduledEndTime: '23:30' };
  const typed = { ...BLANK_SCHEDULE, ...late, hasEnd: true, endDate: '2027-03-26' };
  expect(scheduleDraftOf(save(typed, 'America/Nuuk'), 'America/Nuuk')).toEqual(typed);
});

test('an end that a program has since moved reopens where it now is', () => {
  const typed = { ...BLANK_SCHEDULE, hasEnd: true, endDate: '2027-01-08', endTime: '12:00' };
  const item = { ...save(typed, 'UTC'), expiresAt: '2027-02-01T15:30:00.000Z' };
  expect(scheduleDraftOf(item, 'UTC')).toMatchObject({ endDate: '2027-02-01', endTime: '15:30' });
});

test('a typed end with a zone of its own is refused, since the form could not read it', () => {
  expect(() =>
    apply(apply(emptyFeed(), add('a')), {
      kind: 'edit',
      itemId: 'a',
      changes: { content: { typedEnd: '2027-01-08T12:00Z' } },
    }),
  ).toThrow('typedEnd is written as');
});

test('any schedule reopens as typed, around clock changes and after a move to another zone', () => {
  const time = fc.oneof(
    fc.constantFrom('00:00', '00:30', '01:00', '01:30', '02:00', '02:30', '23:00', '23:30'),
    fc.nat(1439).map((minutes) => timeOf(minutes * MINUTE_MS)),
  );
  const optional = (value) => fc.oneof(fc.constant(''), value);
  const date = fc.nat(100).map((days) => dateOf(NOW + (days + 1) * DAY_MS));
  const start = fc.oneof(
    fc.constant({}),
    fc.record({ scheduleType: fc.constant('later'), scheduledDate: date, scheduledTime: time }),
    {
      weight: 4,
      arbitrary: fc.record({
        scheduleType: fc.constant('daily'),
        firstDay: optional(date),
        scheduledTime: time,
        scheduledEndTime: optional(time),
        weekdays: fc.subarray([...ALL_WEEKDAYS], { minLength: 1 }),
      }),
    },
  );
  const end = (timeZone) => {
    const changes = [...zoneOffsetsAt(Date.parse('2027-01-01'), timeZone).matchAll(/(\d+):/g)];
    const days = [Date.parse('2027-01-08'), ...changes.map(([, at]) => Number(at) * MINUTE_MS)];
    const endDate = fc
      .tuple(fc.constantFrom(...days), fc.integer({ min: -2, max: 1 }))
      .map(([day, shift]) => dateOf(day + shift * DAY_MS));
    return fc.option(fc.record({ hasEnd: fc.constant(true), endDate, endTime: optional(time) }));
  };
  const cases = fc.oneof(...ZONES.map((zone) => fc.tuple(fc.constant(zone), start, end(zone))));

  const property = fc.property(
    cases,
    fc.constantFrom(...ZONES),
    ([timeZone, starting, ending], other) => {
      const typed = { ...BLANK_SCHEDULE, ...starting, ...ending };
      const saved = save(typed, timeZone);
      expect(scheduleDraftOf(saved, timeZone)).toEqual(typed);
      expect(scheduleDraftOf(changeZone([saved], timeZone, other)[0], other)).toEqual(typed);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
