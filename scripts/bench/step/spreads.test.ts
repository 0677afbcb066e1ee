import { expect, it } from '@jest/globals';
import { summarise } from '../statistics.ts';
import { changeSpreads, seamGaps, videoSpreads } from './spreads.ts';

const log = (times, positions = []) => ({
  changes: Object.entries(times).map(([itemId, at]) => ({ itemId, at })),
  positions,
  closedAt: Infinity,
});

it('measures each change once, and counts a missed one as infinitely late', () => {
  const logs = [
    log({ a: 0, b: 4000, c: 8000, d: 12_000 }),
    log({ a: 90, b: 4020, c: 8005 }),
    log({ b: 5500, c: 7990, d: 12_000 }),
  ];
  expect(changeSpreads(logs, 20_000)).toEqual([20, 15, Infinity]);
  expect(summarise([20, 15, Infinity])).toEqual({
    count: 3,
    p50: 20,
    p95: Infinity,
    max: Infinity,
  });
});

it('compares video positions taken at the same tick', () => {
  const at = (tick, startedAt) => ({ tick, itemId: 'v', startedAt });
  const logs = [log({ v: 0 }, [at(3000, 10), at(3250, 10)]), log({ v: 0 }, [at(3000, 45)])];
  expect(videoSpreads(logs)).toEqual([35]);
});

it('expects no change of a page that has been closed', () => {
  const logs = [log({ a: 0, b: 4000, c: 8000 }), { ...log({ a: 0, b: 4010 }), closedAt: 6000 }];
  expect(changeSpreads(logs, 20_000)).toEqual([10]);
});

it('measures a seam in travelling time, and takes lines a lap apart to meet', () => {
  const panel = (...xs) => ({
    ...log({ a: 0 }),
    lines: xs.map((x, second) => ({ tick: 3000 + second * 1000, x, lap: 1024, lapMs: 8192 })),
  });
  expect(seamGaps([panel(-100, -1023), panel(-104, -1), panel(-101)])).toEqual([32, 16]);
});
