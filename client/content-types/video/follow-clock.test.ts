import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { followClock } from './follow-clock.ts';

beforeEach(() => {
  jest.useFakeTimers({ now: 0 });
});
afterEach(() => {
  jest.useRealTimers();
});

/** Plays for five seconds a video that starts out behind, and takes `seekMs` over each seek. */
function play(behindMs, seekMs) {
  let [position, busyUntil, seeks] = [0, 0, 0];
  const video = {
    playbackRate: 1,
    get seeking() {
      return Date.now() < busyUntil;
    },
    get currentTime() {
      return position;
    },
    set currentTime(to) {
      [position, busyUntil, seeks] = [to, Date.now() + seekMs, seeks + 1];
    },
  };
  setInterval(() => (position += video.seeking ? 0 : video.playbackRate / 100), 10);
  followClock(video, () => Date.now() + behindMs);
  jest.advanceTimersByTime(5000);
  return { seeks, rate: video.playbackRate, outMs: Math.abs(5000 + behindMs - position * 1000) };
}

it.each([
  ['nudges away a small drift', 300, 50, 0],
  ['seeks once when it joins late', 20_000, 50, 1],
  ['learns how long a slow device takes to seek', 20_000, 900, 2],
])('%s', (_name, behindMs, seekMs, seeks) => {
  const result = play(behindMs, seekMs);
  expect(result).toMatchObject({ seeks, rate: 1 });
  expect(result.outMs).toBeLessThan(15);
});
