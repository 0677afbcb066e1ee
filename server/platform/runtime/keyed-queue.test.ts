import { AsyncLocalStorage } from 'node:async_hooks';
import { expect, test } from '@jest/globals';
import { createKeyedQueue, createLanes } from './keyed-queue.ts';

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

test('a key’s tasks wait for each other, even after a failure, and not for other keys', async () => {
  const inTurn = createKeyedQueue({ maxLength: 9, maxWaitMs: Infinity });
  const { open, opened } = gate();
  const order = [];

  const failing = inTurn('a', () => opened.then(() => Promise.reject(new Error('no'))));
  const waiting = inTurn('a', async () => order.push('a'));
  await inTurn('b', async () => order.push('b'));
  open();

  await expect(failing).rejects.toThrow('no');
  await waiting;
  expect(order).toEqual(['b', 'a']);
});

test('keys take turns at a lane, however many tasks one of them has', async () => {
  const inLane = createLanes(1);
  let order = '';
  await Promise.all(Array.from('aaaabbc', (key) => inLane(key, async () => (order += key))));
  expect(order).toBe('abcabaa');
});

test('refuses a task when the line is full, or when its turn comes too late', async () => {
  const inTurn = createKeyedQueue({ maxLength: 1, maxWaitMs: Infinity });
  void inTurn('a', () => gate().opened);
  await expect(inTurn('a', async () => 1)).rejects.toMatchObject({ code: 'too-many-requests' });

  const impatient = createKeyedQueue({ maxLength: 9, maxWaitMs: -1 });
  await expect(impatient('a', async () => 1)).rejects.toMatchObject({ code: 'unavailable' });
});

test('a task that has waited runs in its own caller’s context', async () => {
  const caller = new AsyncLocalStorage();
  const inTurn = createKeyedQueue({ maxLength: 9, maxWaitMs: Infinity });
  const inLane = createLanes(1);
  const ask = (queue, key, name) =>
    caller.run(name, () => queue(key, async () => caller.getStore()));

  const names = ['Ann', 'Bo', 'Cy'];
  expect(await Promise.all(names.map((name) => ask(inTurn, 'a', name)))).toEqual(names);
  expect(await Promise.all(names.map((name) => ask(inLane, name, name)))).toEqual(names);
});
