import { expect, test } from '@jest/globals';
import { ticketSchema } from './call.ts';
import { CALL_LISTED_MS, CALL_MOMENT_MS, CALL_SHOWN_MS, KEPT_CALLS } from './limits.ts';
import { addCall, numberAfter, takeBack } from './queue.ts';
import { showingAt } from './showing.ts';

const FRESH = { next: null, roll: null, calls: [] };
/** Makes the calls at one instant. Their ids count from c0. */
const callAll = (asked, queue = FRESH, now = 0) =>
  asked.reduce((held, each, index) => addCall(held, { id: `c${index}`, ...each }, now), queue);

test.each([
  ['9', null, '10'],
  ['007', null, '008'],
  ['A12', null, 'A13'],
  ['B-09', null, 'B-10'],
  ['12A', null, '13A'],
  ['99', null, '100'],
  ['999999', null, '1'],
  ['99', '1-99', '1'],
  ['A99', '00-99', 'A00'],
  ['150', '1-99', '1'],
  ['099', '001-999', '100'],
  ['999', '001-999', '001'],
])('%s on the roll %s is followed by %s', (number, roll, next) => {
  expect(numberAfter(number, roll)).toBe(next);
});

test('a ticket is read as people type it, and must hold one number', () => {
  const read = (typed) => ticketSchema.safeParse(typed).data;
  expect([' a 12 ', '007', 42, '４２'].map(read)).toEqual(['A12', '007', '42', '42']);
  for (const typed of ['', 'Smith', '1234567', '-4', -4, 1.5, '1A2', '<b>1', null])
    expect(read(typed)).toBeUndefined();
});

test('a number out of turn moves the queue only when that is meant', () => {
  expect(callAll([{}, { number: '57' }]).next).toBe('2');
  expect(callAll([{}, { number: '1' }]).next).toBe('2');
  expect(callAll([{}, { number: '2' }]).next).toBe('3');
  expect(callAll([{}, { number: '57', carriesOn: true }]).next).toBe('58');
});

test('a typed number gets the zeros that its roll prints', () => {
  const queue = { ...FRESH, next: '07', roll: '00-99' };
  expect(callAll([{ number: '7' }], queue)).toMatchObject({
    next: '08',
    calls: [{ number: '07' }],
  });
  expect(callAll([{ number: 'A3', carriesOn: true }], queue).next).toBe('A04');
  expect(callAll([{ number: 'ABCDE3' }], queue).calls[0].number).toBe('ABCDE3');
  expect(callAll([{ number: '7' }], { ...queue, roll: '1-99' }).calls[0].number).toBe('7');
});

test('taking back undoes a move, unless a colleague has moved on', () => {
  const queue = callAll([{}, {}, { number: '57', carriesOn: true }, { number: '1' }]);
  expect(takeBack(queue, 'c2').next).toBe('3');
  expect(takeBack(takeBack(queue, 'c2'), 'c1').next).toBe('2');
  expect(takeBack(queue, 'c1').next).toBe('58');
  expect(takeBack(queue, 'c3').next).toBe('58');
  expect(() => takeBack(queue, 'gone')).toThrow('no longer listed');
});

test('calls at one instant each get their moment, and are gone by the morning', () => {
  const { calls } = callAll([{}, {}, { number: '1' }]);
  const seen = [];
  for (let now = 0; now < Infinity; now = showingAt(calls, now).until) {
    const { current, called } = showingAt(calls, now);
    const state = `${current?.number ?? '-'}: ${called.map(({ number }) => number).join(' ')}`;
    if (state !== seen.at(-1)?.[1]) seen.push([now, state]);
  }
  expect(seen).toEqual([
    [0, '1: 1'],
    [CALL_MOMENT_MS, '2: 2 1'],
    [2 * CALL_MOMENT_MS, '1: 1 2'],
    [2 * CALL_MOMENT_MS + CALL_SHOWN_MS, '-: 1 2'],
    [CALL_MOMENT_MS + CALL_LISTED_MS, '-: 1'],
    [2 * CALL_MOMENT_MS + CALL_LISTED_MS, '-: '],
  ]);
});

test('a call is refused if it is late, or would push out one that has not been shown', () => {
  const notAfter = new Date(1000).toISOString();
  expect(() => callAll([{ notAfter }], FRESH, 1001)).toThrow('too long');
  const full = callAll(Array.from({ length: KEPT_CALLS }, () => ({})));
  expect(() => callAll([{}], full)).toThrow('still showing');
  expect(callAll([{}], full, CALL_MOMENT_MS).calls).toHaveLength(KEPT_CALLS);
});
