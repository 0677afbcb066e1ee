import { expect, it } from '@jest/globals';
import { summarise } from '../statistics.ts';
import { changeSpreads, videoSpreads } from './spreads.ts';

const log = (times, positions = []) => ({
  changes: Object.entries(times).map(([itemId, at]) => ({ itemId, at })),
  positions,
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
