import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { followClock } from './follow-clock.ts';

beforeEach(() => {
  jest.useFakeTimers({ now: 0 });
});
afterEach(() => {
  jest.useRealTimers();
});

/** Plays a video that starts out behind, and takes `seekMs` over each seek. */
function play(behindMs, seekMs, { muted = true, forMs = 5000, isOnWall = false } = {}) {
  const rates = new Set();
  const seekTimes = [seekMs].flat();
  let [position, busyUntil, seeks] = [0, 0, 0];
  const video = {
    muted,
    playbackRate: 1,
    get seeking() {
      return Date.now() < busyUntil;
    },
    get currentTime() {
      return position;
    },
    set currentTime(to) {
      [position, busyUntil, seeks] = [
        to,
        Date.now() + seekTimes[seeks % seekTimes.length],
        seeks + 1,
      ];
    },
  };
  setInterval(() => (position += video.seeking ? 0 : video.playbackRate / 100), 10);
  setInterval(() => rates.add(video.playbackRate), 10);
  followClock(video, () => Date.now() + behindMs, isOnWall);
  jest.advanceTimersByTime(forMs);
  return {
    seeks,
    rates,
    rate: video.playbackRate,
    outMs: Math.abs(forMs + behindMs - position * 1000),
  };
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

it.each([
  ['lets a small drift be', 100, 50, 0],
  ['seeks once for a larger one', 300, 50, 1],
  ['learns how long a slow device takes to seek', 20_000, 900, 2],
])('a video that is heard keeps its speed, and %s', (_name, behindMs, seekMs, seeks) => {
  const result = play(behindMs, seekMs, { muted: false, forMs: 30_000 });
  expect(result).toMatchObject({ seeks, rates: new Set([1]) });
  expect(result.outMs).toBeLessThan(150);
});

it.each([
  [15, [1]],
  [120, [1, 1.03]],
  [-120, [1, 0.97]],
])('on a wall, one that is heard and %i ms behind plays at %j', (behindMs, speeds) => {
  const result = play(behindMs, 50, { muted: false, isOnWall: true });
  expect(result).toMatchObject({ seeks: 0, rate: 1, rates: new Set(speeds) });
  expect(result.outMs).toBeLessThan(30);
});

it('does not make sound stutter on a device whose seeks land anywhere', () => {
  expect(play(300, [900, 200], { muted: false, forMs: 30_000 }).seeks).toBe(3);
});
