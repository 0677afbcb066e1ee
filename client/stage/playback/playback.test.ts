import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { createPlayback, RETRY_MS } from './playback.ts';

const DAY_MS = 86_400_000;
const item = (id, content = {}) => ({
  id,
  status: 'active',
  content: { type: 'video', scheduleType: 'now', ...content },
});

beforeEach(() => {
  jest.useFakeTimers({ now: Date.parse('2027-03-01T09:00Z') });
});
afterEach(() => {
  jest.useRealTimers();
});

function play(...items) {
  const clock = { now: () => Date.now(), onCorrection: () => () => {} };
  const playback = createPlayback({ items, timeZone: 'UTC' }, clock);
  playback.subscribe(() => {});
  const slot = () => playback.getTimeline().slot;
  return { playback, slot, fail: () => playback.failed(slot().turn) };
}

it('passes over failed items at once, and waits when all have failed', () => {
  const { slot, fail } = play(item('a'), item('b'), item('c'));
  expect([fail(), fail(), fail()]).toEqual(['passed', 'passed', 'held']);
  jest.advanceTimersByTime(RETRY_MS - 1);
  expect(slot().itemId).toBe('c');
  jest.advanceTimersByTime(1);
  expect(slot().itemId).toBe('a');
});

it('lets a held video play to its end once it has a picture', () => {
  const { playback, slot, fail } = play(item('a'));
  fail();
  playback.recovered(0);
  jest.advanceTimersByTime(2 * RETRY_MS);
  expect(slot().turn).toBe(0);
});

it('does not spin on videos that break after their first frame', () => {
  const { playback, slot, fail } = play(item('a'), item('b'));
  playback.appeared(0);
  fail();
  expect(slot().itemId).toBe('a');
  jest.advanceTimersByTime(1000);
  expect(slot().itemId).toBe('b');
});

it('waits thirty days for an item, with no timer that would overflow', () => {
  const timers = jest.spyOn(globalThis, 'setTimeout');
  const start = { scheduleType: 'later', scheduledDate: '2027-03-31', scheduledTime: '09:00' };
  const { slot } = play(item('a', start));
  expect(timers.mock.calls[0][1]).toBeLessThan(2 ** 31);
  timers.mockRestore();

  jest.setSystemTime(Date.now() + 30 * DAY_MS - 3_600_000);
  jest.advanceTimersByTime(3_600_000 - 1);
  expect(slot()).toBeUndefined();
  jest.advanceTimersByTime(1);
  expect(slot().itemId).toBe('a');
});

it('wakes from a month’s sleep with one step', () => {
  const { slot } = play(item('a', { type: 'image' }), item('b', { type: 'image' }));
  jest.setSystemTime(Date.now() + 30 * DAY_MS);
  jest.advanceTimersToNextTimer();
  expect(slot()).toMatchObject({ itemId: 'b', turn: 1, startedAt: Date.now() });
});
