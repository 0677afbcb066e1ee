import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dividersOf, moveDivider, snapped, snapsOf, stepped } from './dividers.ts';
import { ACROSS, AXES, DOWN, faultIn } from './geometry.ts';
import { presetsFor } from './presets.ts';
import { halvesOf, maySplit, without } from './splitting.ts';

const box = (x, y, width, height) => ({ x, y, width, height });
const preset = (id) => presetsFor('landscape').find((each) => each.id === id).zones;
const PRESETS = [...presetsFor('landscape'), ...presetsFor('portrait')].map(({ zones }) => zones);
const PINWHEEL = [
  box(0, 0, 70, 30),
  box(70, 0, 30, 70),
  box(30, 70, 70, 30),
  box(0, 30, 30, 70),
  box(30, 30, 40, 40),
];
const areaOf = (zones) => zones.reduce((sum, { width, height }) => sum + width * height, 0);

/** On a coarse grid, so that edges often meet, and a little off it, as rounded thirds are. */
const coordinate = fc
  .tuple(fc.nat(12), fc.constantFrom(0, 0, 0.01, -0.01, 0.05, 2.7))
  .map(([step, off]) => Math.max((step * 100) / 12 + off, 0));
const anyZones = fc
  .array(fc.tuple(coordinate, coordinate, coordinate, coordinate), { minLength: 40, maxLength: 40 })
  .map((corners) =>
    corners
      .map(([x, y, width, height]) => box(x, y, width / 2, height / 2))
      .reduce((kept, next) => (faultIn([...kept, next]) ? kept : [...kept, next]), [])
      .slice(0, 6),
  );
const moves = fc.array(fc.tuple(fc.nat(), fc.double({ min: -20, max: 120, noNaN: true })), {
  minLength: 10,
});

function* dragged(start, steps) {
  let zones = start;
  for (const [pick, to] of steps) {
    const dividers = dividersOf(zones);
    if (dividers.length === 0) return;
    zones = moveDivider(zones, dividers[pick % dividers.length], to);
    yield zones;
  }
}

test('no moves of the dividers make a valid layout invalid', () => {
  fc.assert(
    fc.property(anyZones, moves, (start, steps) => {
      for (const zones of dragged(start, steps)) expect(faultIn(zones)).toBeUndefined();
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('zones that fill the screen go on filling it', () => {
  fc.assert(
    fc.property(fc.constantFrom(PINWHEEL, ...PRESETS), moves, (start, steps) => {
      for (const zones of [start, ...dragged(start, steps)]) {
        expect(faultIn(zones)).toBeUndefined();
        expect(areaOf(zones)).toBeCloseTo(10_000, -2);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a divider takes along every zone that touches it, and stops before one is too small', () => {
  const zones = preset('corner');
  const [upright, level] = dividersOf(zones);
  expect(upright).toMatchObject({ at: 75, before: [0, 2], after: [1], min: 5, max: 95 });
  expect(level).toMatchObject({ at: 75, before: [0], after: [2], from: 0, to: 75 });
  expect(moveDivider(zones, upright, 99)).toEqual([
    box(0, 0, 95, 75),
    box(95, 0, 5, 100),
    box(0, 75, 95, 25),
  ]);
  expect(dividersOf(PINWHEEL)).toHaveLength(4);
});

test('an edge beside a gap moves alone, as far as the next zone', () => {
  const zones = [box(0, 0, 40, 100), box(60, 0, 40, 100)];
  const [left] = dividersOf(zones);
  const closed = moveDivider(zones, left, 80);
  expect(closed).toEqual([box(0, 0, 60, 100), zones[1]]);
  expect(dividersOf(closed)).toMatchObject([{ before: [0], after: [1] }]);
});

test('a drag and the keys both stop at thirds, and where the main zone is 16:9', () => {
  const zones = preset('side');
  const aboveStrip = 16 / (9 * 0.905);
  const snaps = snapsOf(zones, dividersOf(zones)[0], aboveStrip);
  expect([34.2, 89.7, 41.2].map((at) => snapped(at, snaps, 1.5))).toEqual([33.33, 90.5, 41]);
  expect([33, 33.33, 90].map((at) => stepped(at, snaps, 1))).toEqual([33.33, 34, 90.5]);
  expect([75, 66.67].map((at) => stepped(at, snaps, -10))).toEqual([66.67, 57]);
});

test('splitting and removing zones keeps a layout valid, and a preset with no gaps', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...AXES)), { minLength: 8 });
  function* edited(start, steps) {
    let zones = start;
    for (const [pick, axis] of steps) {
      const zone = zones[pick % zones.length];
      if (zone && maySplit(zones, zone, axis))
        zones = zones.flatMap((each) => (each === zone ? halvesOf(zone, axis) : each));
      else if (zones.length > 1) zones = without(zones, zone);
      yield zones;
    }
  }
  fc.assert(
    fc.property(anyZones, fc.constantFrom(...PRESETS), edits, (any, whole, steps) => {
      for (const zones of edited(any, steps)) expect(faultIn(zones)).toBeUndefined();
      for (const zones of edited(whole, steps)) {
        expect([faultIn(zones), zones.length <= 6]).toEqual([undefined, true]);
        expect(areaOf(zones)).toBeCloseTo(10_000, -2);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a removed zone’s room goes to the fewest neighbours that fit it, or is left as a gap', () => {
  const [main, side, foot] = preset('corner');
  expect(without([main, side, foot], foot)).toEqual([box(0, 0, 75, 100), side]);
  expect(without([main, side, foot], side)).toEqual([box(0, 0, 100, 75), box(0, 75, 100, 25)]);
  expect(without([main, ...halvesOf(side, DOWN), foot], main).at(-1)).toEqual(box(0, 0, 75, 100));
  expect(without(PINWHEEL, PINWHEEL[4])).toEqual(PINWHEEL.slice(0, 4));
  expect(maySplit([side], box(0, 0, 9, 100), ACROSS)).toBe(false);
});
