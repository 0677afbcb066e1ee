import { afterEach, expect, jest, test } from '@jest/globals';
import { renderHook } from '@testing-library/react';
import { useWanted } from './lazy-code.ts';

afterEach(() => void jest.useRealTimers());

test('asks again for code that failed to come, but not for a slide that has gone', async () => {
  jest.useFakeTimers();
  const load = jest.fn(() => Promise.reject(new Error('Offline')));
  const code = { name: 'part', load, get: () => undefined };

  renderHook(() => useWanted(code, true)).unmount();
  await jest.advanceTimersByTimeAsync(60_000);
  expect(load).toHaveBeenCalledTimes(1);

  renderHook(() => useWanted(code, true));
  await jest.advanceTimersByTimeAsync(60_000);
  expect(load.mock.calls.length).toBeGreaterThan(2);
});
