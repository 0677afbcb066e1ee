import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { acceptedPart, sentBatchSchema } from './batch-schema.ts';
import { placementsOf } from './placements.ts';
import { changesFrom, combine, screenMsOf } from './roll-up.ts';
import { itemCalled } from './testing/batches.ts';

const ITEMS = ['Ham', 'Pie', 'Tea'].map((title) => itemCalled(title));
const ZONES = [50, 30, 20].map((percent, place) => ({ layout: 'L', number: place + 1, percent }));
const BEFORE_MIDNIGHT = Date.parse('2027-01-15T23:59:40Z');
const SECONDS = 24;
const shop = { id: 'shop', timeZone: 'UTC', formerHours: [] };
const placements = placementsOf({ shopId: shop.id }, new Map([[shop.id, shop]]));

// Each zone has turns of a length of its own, and shows an item or nothing in each.
const lane = fc
  .constantFrom(3, 4, 8)
  .chain((each) =>
    fc
      .array(fc.option(fc.nat(2)), { minLength: SECONDS / each, maxLength: SECONDS / each })
      .map((turns) => ({ each, turns })),
  );
const page = fc.record({ from: fc.nat(30), lanes: fc.tuple(lane, lane, lane) });

function batchFrom({ from, lanes }, pageId) {
  const plays = lanes.flatMap(({ each, turns }, zone) =>
    turns.flatMap((item, turn) =>
      item === null ? [] : [[item, turn * each * 1000, each * 1000, 1, zone]],
    ),
  );
  const start = BEFORE_MIDNIGHT + from * 1000;
  const sent = { id: pageId, start, ms: SECONDS * 1000, items: ITEMS, zones: ZONES, plays };
  const batch = acceptedPart(sentBatchSchema.parse(sent), start);
  expect(batch.plays).toHaveLength(plays.length);
  return batch;
}

test('each second counts once for the screen and once for each item, across tabs and midnight', () => {
  const property = fc.property(page, page, (first, second) => {
    const [early, late] = [batchFrom(first, 'a'), batchFrom(second, 'b')];
    // The page that counts uploads last, so the other's plays are taken back.
    const changes = [
      ...changesFrom(late, [], placements),
      ...changesFrom(early, [late], placements),
    ];
    const total = changes.reduce(combine);

    const seconds = Array.from({ length: 60 }, (_, at) => {
      const isFirst = early.plays.length > 0 && at >= first.from && at < first.from + SECONDS;
      const { from, lanes } = isFirst ? first : second;
      return lanes.map(({ each, turns }) => turns[Math.floor((at - from) / each)] ?? null);
    });
    const msWith = (has) => 1000 * seconds.filter((shown) => shown.some(has)).length;
    expect(screenMsOf(total)).toBe(msWith((item) => item !== null));
    ITEMS.forEach(({ id }, place) => {
      const { screenMs = 0, areaMs = 0 } = total.items.find((item) => item.id === id) ?? {};
      expect(screenMs).toBe(msWith((item) => item === place));
      const areas = seconds.flatMap((shown) => ZONES.filter((_, zone) => shown[zone] === place));
      expect(areaMs).toBe(areas.reduce((sum, { percent }) => sum + 10 * percent, 0));
    });
  });
  fc.assert(property, { seed: 15, numRuns: 100 });
});

test('a play is left out if its zone is not one, or already shows something', () => {
  const plays = [
    [0, 0, 5, 1, 1],
    [1, 2, 5, 1, 1],
    [1, 0, 5, 1, 0],
    [1, 0, 5, 1, 7],
  ];
  const zones = [{ ...ZONES[0], percent: 101 }, ZONES[1]];
  const sent = { id: 'a', start: BEFORE_MIDNIGHT, ms: 10, items: ITEMS, zones, plays };
  expect(acceptedPart(sentBatchSchema.parse(sent), sent.start)).toMatchObject({
    zones: [ZONES[1]],
    plays: [[0, 0, 5, 1, 0]],
  });
});
