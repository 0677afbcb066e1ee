import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { allAtOnce } from '../../core/steps.ts';
import { openMsBetween } from '../../screens/opening-hours.ts';
import { acceptedPart, sentBatchSchema } from './batch-schema.ts';
import { uploadPace } from './limits.ts';
import { periodOf } from './period.ts';
import { changesFrom, combine, rollUp } from './roll-up.ts';
import { lengthOf } from './spans.ts';
import { placementsOf } from './placements.ts';
import { createTally } from './tally.ts';
import { batchOf, idleBatch, itemCalled } from './testing/batches.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const SEEDED = { seed: 5, numRuns: 100 };
const ITEMS = ['Ham', 'Pie', '__proto__'].map((title) => itemCalled(title));
const at = (text) => Date.parse(`${text}Z`);
const sum = (list, field) => list.reduce((total, each) => total + each[field], 0);

// Clocks change in New York and Havana on 14 March, in Havana at midnight.
const RANGE = { from: '2027-03-11', to: '2027-03-17' };
const zones = fc.constantFrom('UTC', 'America/New_York', 'America/Havana', 'Asia/Kathmandu');
const batches = fc.array(
  fc
    .tuple(
      fc.integer({ min: at('2027-03-13T00:00'), max: at('2027-03-15T12:00') }),
      fc.array(fc.constantFrom(...ITEMS), { maxLength: 9 }),
      fc.integer({ min: 0, max: 120 }),
    )
    .map(([start, shown, tens]) => batchOf(start, shown, tens * 10_000)),
  { minLength: 1, maxLength: 12 },
);

function inShop(hours) {
  const shop = { id: 'shop', name: 'Shop', isRemoved: false, formerHours: [], ...hours };
  return { shop, placements: placementsOf({ shopId: shop.id }, new Map([[shop.id, shop]])) };
}

function reportOn(logged, { timeZone = 'UTC', openingHours = null, now = 0, ...screen } = {}) {
  const days = new Map();
  for (const total of logged.flatMap((batch) => rollUp(batch, timeZone))) {
    days.set(total.day, days.has(total.day) ? combine(days.get(total.day), total) : total);
  }
  const from = Math.min(...logged.map(({ start }) => start));
  const until = Math.max(...logged.map(({ start, ms }) => start + ms));
  const { shop, placements } = inShop({ timeZone, openingHours });
  const window = {
    id: 'window',
    name: 'Window',
    shopName: 'Shop',
    isRemoved: false,
    pairedAt: 0,
    placements,
    logged: logged.length > 0 ? ([from, until] as [number, number]) : undefined,
    ...screen,
  };
  const tally = allAtOnce(
    createTally(
      periodOf([shop], () => RANGE),
      [window],
      now || until,
    ),
  );
  days.forEach((total) => tally.add('window', shop.id, total));
  return tally.finish();
}

describe('rolling up', () => {
  test('loses no play and no millisecond, by day, item or screen', () => {
    const property = fc.property(batches, zones, (logged, timeZone) => {
      const report = reportOn(logged, { timeZone });
      for (const rows of [[report.totals], report.days, report.items, report.screens]) {
        expect(sum(rows, 'plays')).toBe(logged.flatMap(({ plays }) => plays).length);
        expect(sum(rows, 'screenMs')).toBe(sum(logged, 'ms'));
      }
    });
    fc.assert(property, SEEDED);
  });

  test('gives the same days whatever order batches come in', () => {
    const property = fc.property(batches, zones, (logged, timeZone) => {
      const reversed = reportOn(logged.toReversed(), { timeZone });
      expect(reversed.days).toEqual(reportOn(logged, { timeZone }).days);
    });
    fc.assert(property, SEEDED);
  });

  test('counts a play on the local day it begins, and divides its time at midnight', () => {
    const batch = batchOf(at('2027-01-14T12:59:56'), [ITEMS[0]]);
    const days = rollUp(batch, 'Australia/Sydney');
    expect(days).toMatchObject([
      { day: '2027-01-14', items: [{ plays: 1, screenMs: 4000 }] },
      { day: '2027-01-15', items: [{ plays: 0, screenMs: 6000 }] },
    ]);
    expect(days.map(({ runs }) => lengthOf(runs))).toEqual([4000, 6000]);
  });

  test('calls an item by its latest title, even when the older batch comes later', () => {
    const { items } = reportOn([
      batchOf(at('2027-03-14T10:00'), [itemCalled('New', 'ham')]),
      batchOf(at('2027-03-14T09:00'), [itemCalled('Old', 'ham')]),
    ]);
    expect(items).toMatchObject([{ title: 'New', plays: 2 }]);
  });
});

describe('several pages of one screen', () => {
  const noon = at('2027-03-14T12:00');
  // Each page logs one batch after another, with plays of whole seconds.
  const pages = fc.array(
    fc.record({
      opened: fc.nat(30),
      logged: fc.array(
        fc.record({
          isHidden: fc.boolean(),
          shown: fc.array(fc.constantFrom(...ITEMS), { minLength: 1, maxLength: 4 }),
          seconds: fc.integer({ min: 1, max: 5 }),
        }),
        { maxLength: 4 },
      ),
    }),
    { maxLength: 3 },
  );
  const uploads = pages
    .map((all) =>
      all.flatMap(({ opened, logged }, page) => {
        let end = noon + opened * 1000;
        return logged.map(({ isHidden, shown, seconds }) => {
          const batch = batchOf(end, shown, seconds * 1000);
          end += batch.ms;
          return { ...batch, pageId: `page-${page}`, isHidden };
        });
      }),
    )
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));

  function countSecondBySecond(logged) {
    const ranked = logged.toSorted(
      (one, other) => one.isHidden - other.isHidden || one.pageId.localeCompare(other.pageId),
    );
    const counts = new Map();
    for (let time = noon; time < noon + 2 * MINUTE; time += 1000) {
      const batch = ranked.find(({ start, ms }) => start <= time && time < start + ms);
      if (!batch) continue;
      const [place, offsetMs] = batch.plays.findLast((play) => batch.start + play[1] <= time);
      const { id } = batch.items[place];
      const [plays, screenMs] = counts.get(id) ?? [0, 0];
      counts.set(id, [plays + Number(batch.start + offsetMs === time), screenMs + 1000]);
    }
    return counts;
  }

  test('count as the one that leads at each instant, in whatever order they upload', () => {
    const { placements } = inShop({ timeZone: 'UTC', openingHours: null });
    const property = fc.property(uploads, (logged) => {
      const { items } = logged
        .flatMap((batch, turn) => changesFrom(batch, logged.slice(0, turn), placements))
        .reduce(combine, { day: '', runs: [], entries: 0, items: [] });
      const counts = new Map(items.map(({ id, plays, screenMs }) => [id, [plays, screenMs]]));
      expect(counts).toEqual(countSecondBySecond(logged));
    });
    fc.assert(property, SEEDED);
  });
});

test('a bad play, wherever it is put, costs its batch no other', () => {
  const now = at('2027-03-14T12:00');
  const good = batchOf(now - MINUTE, [ITEMS[0], ITEMS[1], ITEMS[0]]);
  const items = [...good.items, { ...itemCalled('Film'), type: 'hologram' }];
  const bad = [null, 'play', [0, 0], [0, 0, -1, 1], [0, 0.5, 1, 1], [0, 0, 1, 2], [9, 0, 1, 1]];
  bad.push([2, 0, 1, 1], [0, 0, HOUR, 1], [1, 0, 30_000, 1], good.plays[1]);
  for (const play of bad) {
    for (const place of [0, 1, 2, 3]) {
      const sent = { ...good, items, plays: good.plays.toSpliced(place, 0, play) };
      expect(acceptedPart(sentBatchSchema.parse(sent), now)).toEqual(good);
    }
  }
});

describe('uptime', () => {
  const everyDay = (opens, closes) =>
    [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, opens, closes }));
  const nine = at('2027-03-12T09:00');
  const morning = [idleBatch(nine, 2 * HOUR)];

  test('is the share of opening hours that some batch covers, overlaps counting once', () => {
    const property = fc.property(batches, zones, (logged, timeZone) => {
      const hours = { timeZone, openingHours: everyDay('16:00', '03:00') };
      const [now, first] = [at('2027-03-16T00:00'), Math.min(...logged.map(({ start }) => start))];
      let [covered, reached] = [0, 0];
      for (const { start, ms } of logged.toSorted((one, other) => one.start - other.start)) {
        covered += openMsBetween(hours, Math.max(start, reached), start + ms);
        reached = Math.max(reached, start + ms);
      }
      const { totals } = reportOn([...logged, ...logged], { ...hours, now });
      expect(totals.uptime).toBe(covered / openMsBetween(hours, first, now));
      expect(totals.uptime).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  test('stays whole while the next batch is due, and falls once it is overdue', () => {
    const [due] = reportOn(morning, { now: nine + 2 * HOUR + 10 * MINUTE }).screens;
    expect(due).toMatchObject({ uptime: 1, silentSince: null });
    const [overdue] = reportOn(morning, { now: nine + 4 * HOUR }).screens;
    expect(overdue).toMatchObject({ uptime: 0.5, silentSince: '2027-03-12T11:00:00.000Z' });
  });

  test('does not blame a screen for closed hours, or for the time after its removal', () => {
    const now = nine + 20 * HOUR;
    const openingHours = everyDay('09:00', '11:00');
    expect(reportOn(morning, { now, openingHours }).totals.uptime).toBe(1);
    expect(reportOn(morning, { now, isRemoved: true } as object).totals.uptime).toBe(1);
  });

  test('keeps the time that a screen was off before it was removed', () => {
    const removed = { now: nine + 20 * HOUR, isRemoved: true, removedAt: nine + 4 * HOUR };
    expect(reportOn(morning, removed).totals.uptime).toBe(0.5);
  });

  test('is unknown for a screen that has never run', () => {
    expect(reportOn([], { now: nine }).totals.uptime).toBeNull();
  });
});

test('uploads slow from 15 seconds to minutes as displays are added', () => {
  expect([1, 10_000, 1e6].map(uploadPace)).toEqual([
    { nextUploadMs: 5 * MINUTE, soonestUploadMs: 15_000 },
    { nextUploadMs: 10 * MINUTE, soonestUploadMs: 5 * MINUTE },
    { nextUploadMs: 10 * MINUTE, soonestUploadMs: 10 * MINUTE },
  ]);
});
