import { expect, test } from '@jest/globals';
import { nameOf, waitOf } from './words.ts';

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
