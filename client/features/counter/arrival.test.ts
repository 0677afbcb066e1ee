import { expect, test } from '@jest/globals';
import { hasArrival } from './arrival.ts';

const STATUSES = { n: 'new', r: 'ready', c: 'collected' };

/** `1n 2r` is a new order and a later one that is ready. A `+` means that older ones are hidden. */
const queue = (text) => ({
  hasMore: text.includes('+'),
  orders: (text.match(/\d\w/g) ?? []).map(([id, status]) => ({
    id,
    status: STATUSES[status],
    placedAt: `2026-03-02T09:0${id}:00.000Z`,
  })),
});

test.each([
  ['a first order', '', '1n', true],
  ['one that comes as another leaves', '1n', '2n 1c', true],
  ['one that a colleague has begun meanwhile', '1n', '1n 2r', true],
  ['one that joins a full queue', '+ 2n 3n', '+ 3n 4n', true],
  ['a move', '1n 2n', '1r 2n', false],
  ['an undo', '1c', '1n', false],
  ['one that came and went unseen', '', '1c', false],
  ['an old one for which there is now room', '+ 2n 3n', '1n 2n 3c', false],
])('tells whether %s is an arrival', (_, before, after, isArrival) => {
  expect(hasArrival(queue(before), queue(after))).toBe(isArrival);
});

test('a pre-order that was placed long ago arrives in a full queue when it falls due', () => {
  const before = queue('+ 2n 3n');
  const times = { placedAt: '2026-02-01T09:00:00.000Z', dueAt: '2026-03-02T09:05:00.000Z' };
  const orders = [...before.orders, { id: 'turkey', status: 'new', ...times }];
  expect(hasArrival(before, { ...before, orders })).toBe(true);
});
