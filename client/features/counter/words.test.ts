import { expect, test } from '@jest/globals';
import { nameOf, pickupInWords, waitOf } from './words.ts';

test.each([
  ['2026-03-16', 'order 4', '3 h ago'],
  ['2026-03-10', 'Tuesday’s order 4', '6 days ago'],
  ['2026-03-09', '9 Mar 2026’s order 4', '7 days ago'],
  ['2025-03-09', '9 Mar 2025’s order 4', '372 days ago'],
])('number 4 of %s cannot be taken for another day’s', (day, name, wait) => {
  const order = { day, number: 4, placedAt: `${day}T09:00Z` };
  expect(nameOf(order, '2026-03-16')).toBe(name);
  expect(waitOf(order, Date.parse('2026-03-16T12:00Z'))).toBe(wait);
});

test.each([
  ['2026-03-16T12:20', 'new', 'order 4', '13:20', 'Pickup in 20 min'],
  ['2026-03-16T12:00', 'new', 'order 4', '13:00', 'Pickup now'],
  ['2026-03-16T11:55', 'preparing', 'order 4', '12:55', '5 min late'],
  ['2026-03-16T11:55', 'ready', 'order 4', '12:55', '5 min ago'],
  ['2026-03-17T08:00', 'new', 'order 4 for Tue 17 Mar', 'Tue 17 Mar · 09:00', 'Pickup in 20 h'],
])('a pre-order for %s that is %s is timed by its pickup', (time, status, name, pickup, wait) => {
  const times = { day: time.slice(0, 10), pickupAt: `${time}Z`, placedAt: '2026-03-01T09:00Z' };
  const order = { number: 4, status, ...times };
  expect(nameOf(order, '2026-03-16')).toBe(name);
  expect(pickupInWords(order, 'Europe/Berlin', '2026-03-16')).toBe(pickup);
  expect(waitOf(order, Date.parse('2026-03-16T12:00Z'))).toBe(wait);
});
