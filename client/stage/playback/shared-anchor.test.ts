import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { anchorAt } from '#shared/feed/anchor.ts';
import { compile } from '#shared/programme/programme.ts';
import { createPlayback, CUE_MS, DETOUR_MS } from './playback.ts';

const START = Date.parse('2027-03-01T09:00Z');
const items = ['a', 'b', 'c'].map((id) => ({
  id,
  status: 'active',
  content: { type: 'image', scheduleType: 'now' },
}));
const programme = compile({ items, timeZone: 'UTC' });
const anchor = anchorAt(START);

beforeEach(() => {
  jest.useFakeTimers({ now: START });
});
afterEach(() => {
  jest.useRealTimers();
});

function join(offset = 0) {
  let onCorrection;
  const clock = {
    now: () => Date.now() + offset,
    onCorrection: (listener) => (onCorrection = listener),
  };
  const playback = createPlayback(clock, programme, anchor);
  const slot = () => {
    const { item, startedAt } = playback.getPlaying().current;
    return { itemId: item.id, startedAt };
  };
  const seen = [];
  playback.subscribe(() => seen.at(-1) !== slot().itemId && seen.push(slot().itemId));
  function correct(byMs) {
    offset += byMs;
    onCorrection(byMs);
  }
  return { playback, slot, seen, correct };
}

it('joins in mid-slot, and is not moved by what the stage reports', () => {
  const first = join();
  jest.advanceTimersByTime(15_000);
  const { playback, slot } = join();
  for (const report of ['appeared', 'failed', 'finished'])
    playback[report](playback.getPlaying().current.turn);
  expect(slot()).toMatchObject({ itemId: 'b', startedAt: START + 11_000 });
  jest.advanceTimersByTime(7000);
  expect(slot()).toEqual(first.slot());
  expect(slot().itemId).toBe('c');
});

it('cues the next slot shortly before it starts', () => {
  const { playback } = join();
  jest.advanceTimersByTime(11_000 - CUE_MS - 1);
  expect(playback.getPlaying().cued).toBeUndefined();
  jest.advanceTimersByTime(1);
  const { cued } = playback.getPlaying();
  jest.advanceTimersByTime(CUE_MS);
  expect(playback.getPlaying().current).toEqual(cued);
});

it('rejoins the others once a detour has been left alone', () => {
  const [other, { playback, slot }] = [join(), join()];
  playback.step('next');
  jest.advanceTimersByTime(1000);
  playback.step('next');
  expect(slot().itemId).toBe('c');
  jest.advanceTimersByTime(DETOUR_MS - 1);
  expect(slot()).not.toEqual(other.slot());
  jest.advanceTimersByTime(1);
  expect(slot()).toEqual(other.slot());
});

it('ends a detour whose item is removed', () => {
  const { playback, slot } = join();
  playback.step('previous');
  playback.load(compile({ items: items.slice(0, 2), timeZone: 'UTC' }), anchor);
  expect(slot().itemId).toBe('a');
});

it('replays nothing when the clock is put back a little, and obeys a large correction', () => {
  const { playback, seen, correct, slot } = join();
  jest.advanceTimersByTime(11_010);
  correct(-300);
  playback.load(programme, anchor);
  jest.advanceTimersByTime(11_290);
  expect(seen).toEqual(['a', 'b', 'c']);
  expect(slot().startedAt).toBe(Date.now() - 300);
  correct(-20_000);
  expect(slot().itemId).toBe('a');
});

it('keeps turning on a device whose date is long before the anchor', () => {
  const { seen, correct, slot } = join(-START);
  jest.advanceTimersByTime(22_000);
  expect(seen).toEqual(['a', 'b', 'c']);
  correct(START);
  expect(slot().startedAt).toBe(START + 22_000);
});
