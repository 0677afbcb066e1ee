import { expect, test } from '@jest/globals';
import { inOwnTurn, inSlices } from './time-slices.ts';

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
