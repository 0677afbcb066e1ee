import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { zoneOffsetsAt } from './zone-offsets.ts';
import { instantOf, MINUTE_MS, wallTimeAt } from './zone.ts';

const NOW = Date.parse('2027-01-14T12:00Z');
const minuteOf = (iso) => Date.parse(iso) / MINUTE_MS;

test('a zone whose clocks never change is one number', () => {
  expect(zoneOffsetsAt(NOW, 'Asia/Kolkata')).toBe('330');
  expect(zoneOffsetsAt(NOW, 'America/Mexico_City')).toBe('-360');
});

test('daylight saving is listed from last year until five years ahead', () => {
  const [first, ...changes] = zoneOffsetsAt(NOW, 'Europe/Paris').split(' ');
  expect([first, changes[0], changes.at(-1), changes.length]).toEqual([
    '60',
    `${minuteOf('2026-03-29T01:00Z')}:120`,
    `${minuteOf('2032-10-31T01:00Z')}:60`,
    14,
  ]);
});

test('offsets read every time as the zone’s name does, also around each change', () => {
  const zones = fc.oneof(
    fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
    fc.constantFrom('Africa/Casablanca', 'Australia/Lord_Howe', 'America/Santiago', 'Asia/Gaza'),
  );
  const minutes = fc.integer({ min: minuteOf('2026-01-03'), max: minuteOf('2032-12-29') });
  const property = fc.property(zones, minutes, (zone, anyMinute) => {
    const offsets = zoneOffsetsAt(NOW, zone);
    const changes = [...offsets.matchAll(/(\d+):/g)].map(([, minute]) => Number(minute));
    for (const minute of [anyMinute, ...changes.flatMap((change) => [change - 1, change])]) {
      const instant = minute * MINUTE_MS;
      const wallTime = wallTimeAt(instant, zone);
      expect(wallTimeAt(instant, offsets)).toBe(wallTime);
      expect(instantOf(wallTime + MINUTE_MS, offsets)).toBe(instantOf(wallTime + MINUTE_MS, zone));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
