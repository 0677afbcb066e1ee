import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { createRetry } from './retry.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('pauses double up to the longest, and start afresh after a reset', () => {
  const retry = createRetry(() => {}, 100, 400);
  for (const longest of [100, 200, 400, 400, 'reset', 100]) {
    if (longest === 'reset') {
      retry.reset();
      continue;
    }
    const start = Date.now();
    retry.later();
    jest.runAllTimers();
    expect(Date.now() - start).toBeGreaterThanOrEqual(longest / 2);
    expect(Date.now() - start).toBeLessThanOrEqual(longest);
  }
});

test('only one run is planned at a time, and none after a cancel', () => {
  const task = jest.fn();
  const retry = createRetry(task, 100);
  retry.later();
  retry.later();
  jest.runAllTimers();
  retry.later();
  retry.cancel();
  jest.runAllTimers();
  expect(task).toHaveBeenCalledTimes(1);
});
