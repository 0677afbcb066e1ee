import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { PACK_PERIOD_MS } from '#shared/reports/plays/limits.ts';
import { batchOf, idleBatch, itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { batchesInOrder, openPackId, packsWith } from './packs.ts';

const OWNER = { businessId: 'butcher', screenId: 'window' };

function packAll(batches) {
  const stored = new Map();
  for (const batch of batches) {
    const open = stored.get(openPackId(OWNER.screenId, batch));
    for (const pack of packsWith(OWNER, batch, open)) stored.set(pack._id, pack);
  }
  return [...stored.values()].sort((one, other) => one.start - other.start);
}

async function unpackAll(packs) {
  const batches = [];
  for await (const batch of batchesInOrder(packs)) batches.push(batch);
  return batches;
}

test('batches come out as they went in, in order of their starts', async () => {
  const ms = fc.nat(100_000);
  const whole = [fc.nat(3), ms, ms, fc.nat(1)];
  const title = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('a\n"b"'));
  const anyBatch = fc.record({
    id: fc.uuid(),
    start: fc.nat(3 * PACK_PERIOD_MS),
    ms,
    items: fc.array(title.map((each) => itemCalled(each, 'ham'))),
    plays: fc.array(fc.oneof(fc.tuple(...whole), fc.tuple(...whole, fc.nat(2)))),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(anyBatch), async (batches) => {
      const inOrder = batches.toSorted((one, other) => one.start - other.start);
      expect(await unpackAll(packAll(batches))).toEqual(inOrder);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ['batches', 201, () => idleBatch(0, 0)],
  ['text', 40, () => batchOf(0, Array(700).fill(itemCalled('Ham')))],
])('a pack with too much by its %s is followed by another', async (_, length, make) => {
  const batches = Array.from({ length }, (_none, turn) => ({ ...make(), id: `batch-${turn}` }));
  const packs = packAll(batches);
  expect(packs.map(({ serial }) => serial)).toEqual([2, 1]);
  expect(await unpackAll(packs)).toEqual(batches);
});
