import { expect, test } from '@jest/globals';
import { deliveryTo } from '#shared/screens/delivery.ts';
import { conditionOf } from './fleet-condition.ts';

const NOW = Date.parse('2027-01-15T12:00:00Z');
const reporting = (report) => ({ online: true, lastSeenAt: null, report });

test('a playback error stops being trouble after a quarter of an hour', () => {
  const failedAt = (at) => reporting({ showing: 'item', lastError: { message: 'Stalled', at } });
  expect(conditionOf(failedAt('2027-01-15T11:46:00Z'), true, NOW)).toBe('failing');
  expect(conditionOf(failedAt('2027-01-15T11:45:00Z'), true, NOW)).toBe('online');
});

test('having nothing on air matters only while the shop is open', () => {
  const screen = reporting({ showing: 'nothing', lastError: null });
  expect(conditionOf(screen, true, NOW)).toBe('empty');
  expect(conditionOf(screen, false, NOW)).toBe('online');
});

test('a pickup screen is never behind, and a kiosk with an empty feed is no trouble', () => {
  const pickup = { ...reporting({ showing: 'pickup' }), role: 'pickup', revision: null };
  expect(deliveryTo(pickup, { revision: 9 })).toBe('live');
  expect(conditionOf(reporting({ showing: 'welcome' }), true, NOW)).toBe('online');
});
