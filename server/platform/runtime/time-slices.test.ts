import { expect, test } from '@jest/globals';
import { createPacer, inOwnTurn, inSlices } from './time-slices.ts';

test('long work lets other work run, and a failure holds up nobody', async () => {
  let hasOtherRun = false;
  function* untilOtherRuns() {
    while (!hasOtherRun) yield;
    return 'done';
  }
  const long = inSlices(untilOtherRuns());
  await expect(inOwnTurn(() => JSON.parse('{'))).rejects.toThrow('JSON');
  setImmediate(() => (hasOtherRun = true));
  expect(await long).toBe('done');
});

test('a key rests after long work, also if that failed, and other keys go on meanwhile', async () => {
  const atPace = createPacer();
  let failedAt;
  const failure = atPace('heavy', () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
    failedAt = performance.now();
    throw new Error('Refused');
  }).catch(({ message }) => message);
  const [again, other] = await Promise.all(
    ['heavy', 'light'].map((key) => atPace(key, () => performance.now())),
  );
  expect(await failure).toBe('Refused');
  expect(again - failedAt).toBeGreaterThan(90);
  expect(other).toBeLessThan(again);
});
