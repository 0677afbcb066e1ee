import { EventEmitter } from 'node:events';
import { afterEach, expect, jest, test } from '@jest/globals';
import { keepConnected } from './socket.ts';

afterEach(() => void jest.useRealTimers());

/** The longest pause between tries, in ten minutes of being refused. */
function longestPause(code) {
  jest.useFakeTimers();
  const pauses = [];
  let refusedAt = Date.now();
  const socket = Object.assign(new EventEmitter(), {
    connect() {
      pauses.push(Date.now() - refusedAt);
      refusedAt = Date.now();
      socket.emit('connect_error', { data: { code } });
    },
  });
  keepConnected(socket);
  socket.connect();
  jest.advanceTimersByTime(600_000);
  return Math.max(...pauses);
}

test('tries again soon throughout an outage, and rests longer after a real no', () => {
  expect(longestPause('unavailable')).toBeGreaterThanOrEqual(2000);
  expect(longestPause('unavailable')).toBeLessThanOrEqual(4000);
  expect(longestPause('business-not-found')).toBeGreaterThan(7000);
});
