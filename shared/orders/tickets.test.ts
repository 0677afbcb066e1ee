import { expect, test } from '@jest/globals';
import { latestInstantOf, ticketsDue } from './tickets.ts';

const at = (time) => `2026-03-16T${time}:00.000Z`;
const order = (id, time, fields = {}) => ({
  id,
  day: '2026-03-16',
  status: 'new',
  placedAt: at(time),
  readyAt: null,
  ...fields,
});
const due = (orders, since) =>
  ticketsDue(orders, since, '2026-03-16', Date.parse(at('12:00'))).map(
    ({ orderId, kind }) => `${orderId} ${kind}`,
  );

test('switching on prints nothing that is there already, and all that follows', () => {
  const there = [
    order('a', '09:00'),
    order('b', '08:00', { status: 'ready', readyAt: at('09:30') }),
  ];
  const since = { counter: latestInstantOf(there), customer: latestInstantOf(there) };
  expect(due(there, since)).toEqual([]);

  const later = [{ ...there[0], status: 'ready', readyAt: at('09:40') }, order('c', '09:41')];
  expect(due(later, since)).toEqual(['a customer', 'c counter']);
  expect(due(later, { counter: since.counter })).toEqual(['c counter']);
  expect(due(later, {})).toEqual([]);
});

test('a device that has been away leaves out what is printed, finished or left over', () => {
  const since = { counter: latestInstantOf([]), customer: latestInstantOf([]) };
  const orders = [
    order('left over', '09:00', { day: '2026-03-15', placedAt: '2026-03-15T09:00:00.000Z' }),
    order('printed', '09:00', { printed: ['counter'] }),
    order('cancelled', '09:00', { status: 'cancelled' }),
    order('collected', '09:00', { status: 'collected', collectedAt: at('11:57') }),
    order('waiting', '09:00', { status: 'preparing', printed: ['customer'] }),
  ];
  expect(due(orders, since)).toEqual(['waiting counter']);
});

test('an order that has just been handed over gets its customer’s ticket, and a cancelled one none', () => {
  const collected = { status: 'collected', collectedAt: at('11:59') };
  const orders = [
    order('straight', '11:50', collected),
    order('quickly', '11:56', { ...collected, readyAt: at('11:58') }),
    order('ready before', '11:50', { ...collected, readyAt: at('11:52') }),
    order('cancelled', '11:56', { status: 'cancelled', readyAt: at('11:58') }),
  ];
  expect(due(orders, { counter: at('11:55'), customer: at('11:55') })).toEqual([
    'straight customer',
    'quickly customer',
  ]);
  expect(due(orders, { customer: latestInstantOf(orders) })).toEqual([]);
});

test('a pre-order’s ticket goes by when it joined the queue, and not by when it was placed', () => {
  const preOrder = (id, dueTime, fields) =>
    order(id, '', { placedAt: '2026-03-01T09:00:00.000Z', dueAt: at(dueTime), ...fields });
  const there = [
    preOrder('due before', '10:00'),
    preOrder('started before', '18:00', { status: 'preparing', startedAt: at('09:00') }),
    preOrder('cancelled', '19:00', { status: 'cancelled' }),
  ];
  const later = [
    preOrder('due since', '11:00'),
    preOrder('started since', '18:00', { status: 'preparing', startedAt: at('11:30') }),
  ];
  expect(due([...there, ...later], { counter: latestInstantOf(there) })).toEqual([
    'due since counter',
    'started since counter',
  ]);
});
