import { afterEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, renderHook, waitFor } from '@testing-library/react';
import { Refusal } from '#shared/core/refusal.ts';
import { useAction } from './use-action.ts';
import { useApi } from './use-api.ts';

afterEach(() => {
  cleanup();
  jest.restoreAllMocks();
});

/** Holds each request until the test answers it, since the order of replies is what matters here. */
function heldRequests() {
  const held = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(
    () =>
      new Promise((resolve, fail) => {
        held.push({ fail, answer: (body) => resolve({ ok: true, json: async () => body }) });
      }),
  );
  return held;
}

test('a double tap sends once, and a try after a failure is sent', async () => {
  const { result } = renderHook(useAction);
  const task = jest.fn(() => Promise.reject(new Refusal('name-taken')));
  const { run } = result.current;
  act(() => [task, task].forEach((each) => run(each)));
  await waitFor(() => expect(result.current.error).toMatch('already in use'));
  expect(task).toHaveBeenCalledTimes(1);

  act(() => run(task));
  await waitFor(() => expect(task).toHaveBeenCalledTimes(2));
});

test('a reply never reaches the component that takes its place', async () => {
  const held = heldRequests();
  const first = renderHook(() => useApi('GET /api/shops'));
  held[0].answer(['Ann’s']);
  await waitFor(() => expect(first.result.current.data).toEqual(['Ann’s']));

  first.unmount();
  const next = renderHook(() => useApi('GET /api/shops'));
  expect(next.result.current.data).toBeUndefined();
  held[1].answer(['Bo’s']);
  await waitFor(() => expect(next.result.current.data).toEqual(['Bo’s']));
});

test('a late reply to an earlier input is dropped, and the last good one outlasts a failure', async () => {
  const held = heldRequests();
  const { result, rerender } = renderHook(
    (mediaId) => useApi('GET /api/media/:mediaId', { mediaId }),
    { initialProps: 'a' },
  );
  rerender('b');
  held[1].answer('b');
  await waitFor(() => expect(result.current.data).toBe('b'));

  held[0].answer('a');
  rerender('c');
  held[2].fail(new TypeError('Failed to fetch'));
  await waitFor(() => expect(result.current.error).toMatch('Network error'));
  expect(result.current.data).toBe('b');
});
