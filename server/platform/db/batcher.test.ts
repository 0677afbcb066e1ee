import { expect, test } from '@jest/globals';
import { eventually } from '#server/testing/eventually.ts';
import { createBatcher } from './batcher.ts';

function watchedBatcher() {
  const queries = [];
  const find = createBatcher(
    (keys) => new Promise((resolve, reject) => queries.push({ keys, resolve, reject })),
    ({ key }) => key,
  );
  return { queries, find };
}

test('those who ask during a query share the next, and are not given its old answer', async () => {
  const { queries, find } = watchedBatcher();
  const first = find('a');
  await eventually(() => expect(queries).toHaveLength(1));
  const later = Promise.all([find('a'), find('b'), find('a')]);

  queries[0].resolve([{ key: 'a', revision: 1 }]);
  await eventually(() => expect(queries[1].keys).toEqual(['a', 'b']));
  const fresh = { key: 'a', revision: 2 };
  queries[1].resolve([fresh]);

  expect(await first).toEqual({ key: 'a', revision: 1 });
  expect(await later).toEqual([fresh, undefined, fresh]);
});

test('a failed query fails only its own callers', async () => {
  const { queries, find } = watchedBatcher();
  const first = find('a');
  await eventually(() => expect(queries).toHaveLength(1));
  const second = find('a');

  queries[0].reject(new Error('away'));
  await expect(first).rejects.toThrow('away');
  await eventually(() => queries[1].resolve([{ key: 'a' }]));
  expect(await second).toEqual({ key: 'a' });
});
