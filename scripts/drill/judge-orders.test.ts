import { expect, test } from '@jest/globals';
import { createOrderJudge } from './judge-orders.ts';

/** `a1x` is the order with the id a and the number 1, for some x. */
const orders = (text) =>
  text
    .split(' ')
    .map(([id, number, name]) => ({ id, day: 'today', number, lines: [{ id, name }] }));

test.each([
  ['a faithful service', 'a1x a1x b2y', 'a1x b2y', 0, 0],
  ['an order whose answer is still on its way', 'a1x', 'a1x b2y', 0, 0],
  ['an order that vanished', 'a1x b2y', 'b2y', 1, 0],
  ['an order that was renumbered', 'a1x', 'a2x', 1, 0],
  ['a resend that was told another number', 'a1x a2x', 'a1x', 1, 0],
  ['a resend that made a second order', 'a1x', 'a1x b2x', 0, 1],
  ['a number that was given out twice', 'a1x b1y', 'a1x b1y', 0, 1],
])('judges %s', (_, told, stored, lost, twice) => {
  const judge = createOrderJudge();
  orders(told).forEach(judge.confirm);
  judge.beginAudit()(orders(stored));
  expect(judge.tally()).toMatchObject({ lost, twice });
});

test('an order that is confirmed during an audit is not expected in it', () => {
  const judge = createOrderJudge();
  const finish = judge.beginAudit();
  orders('a1x').forEach(judge.confirm);
  finish([]);
  expect(judge.tally()).toEqual({ acknowledged: 1, lost: 0, twice: 0 });
});

test.each([
  ['full', 'a1x b2y', 0],
  ['overfilled', 'a1x b2y c3z', 1],
])('judges a slot that is %s', (_, stored, twice) => {
  const judge = createOrderJudge(2);
  const inSlot = orders(stored).map((order) => ({ ...order, pickupAt: 'noon' }));
  judge.beginAudit()([...inSlot, { ...orders('d4w')[0], pickupAt: 'later' }]);
  expect(judge.tally()).toMatchObject({ twice });
});
