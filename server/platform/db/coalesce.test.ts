import { expect, test } from '@jest/globals';
import { eventually } from '#server/testing/eventually.ts';
import { createLog } from '../runtime/log.ts';
import { createCoalescer } from './coalesce.ts';

test('requests made during a run lead to one more, and a failed run is tried again', async () => {
  const runs = [];
  const coalescer = createCoalescer(
    () => new Promise((resolve, reject) => runs.push({ resolve, reject })),
    createLog('silent'),
  );
  for (let n = 0; n < 50; n += 1) coalescer.request('shop');
  expect(runs).toHaveLength(1);

  runs[0].resolve();
  await eventually(() => expect(runs).toHaveLength(2));
  runs[1].reject(new Error('away'));
  await eventually(() => expect(runs).toHaveLength(3));
});
