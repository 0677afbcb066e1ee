import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { seenFrom, WHOLE } from '../core/rectangle.ts';
import { aspectOf, shapeOf, wallAround } from './geometry.ts';

const side = fc.integer({ min: 1, max: 8 });
const gap = fc.integer({ min: 0, max: 500 });
const inches = fc.integer({ min: 5, max: 200 });
const grids = fc.record({ columns: side, rows: side, inches, columnGapMm: gap, rowGapMm: gap });
const aspects = fc.constantFrom(16 / 9, 9 / 16, 4 / 3, 21 / 9, 1);
const forAllWalls = (check) =>
  fc.assert(fc.property(grids, aspects, check), { seed: 15, numRuns: 40 });

test('two 55-inch sets with 20 mm between their pictures are as wide as a tape says', () => {
  const grid = { columns: 2, rows: 1, inches: 55, columnGapMm: 20, rowGapMm: 20 };
  const measure = ({ widthMm, heightMm }) => [widthMm, heightMm].map(Math.round);
  expect(measure(shapeOf(grid, 16 / 9))).toEqual([2455, 685]);
  expect(measure(shapeOf(grid, 9 / 16))).toEqual([1390, 1218]);
});

test('panels keep their size and shape, lie a gap apart, and reach the wall’s edges', () => {
  forAllWalls((grid, aspect) => {
    const { widthMm, heightMm, panels } = shapeOf(grid, aspect);
    const inMm = panels.map(({ x, y, width, height }) => ({
      left: (x * widthMm) / 100,
      top: (y * heightMm) / 100,
      right: ((x + width) * widthMm) / 100,
      bottom: ((y + height) * heightMm) / 100,
    }));
    inMm.forEach(({ left, top, right, bottom }, index) => {
      expect((right - left) / (bottom - top)).toBeCloseTo(aspect);
      expect(Math.hypot(right - left, bottom - top)).toBeCloseTo(grid.inches * 25.4);
      const [beside, above] = [index % grid.columns && inMm[index - 1], inMm[index - grid.columns]];
      expect(left).toBeCloseTo(beside ? beside.right + grid.columnGapMm : 0);
      expect(top).toBeCloseTo(above ? above.bottom + grid.rowGapMm : 0);
    });
    expect(inMm.at(-1).right).toBeCloseTo(widthMm);
    expect(inMm.at(-1).bottom).toBeCloseTo(heightMm);
  });
});

test('a panel’s window shows exactly its rectangle of the wall', () => {
  forAllWalls((grid, aspect) => {
    for (const panel of shapeOf(grid, aspect).panels) {
      const [seen] = seenFrom(wallAround(panel), [WHOLE]);
      for (const key of Object.keys(panel)) expect(seen[key]).toBeCloseTo(panel[key]);
    }
  });
});

test('a 16:9 set has one shape at every resolution, and any other keeps its own', () => {
  for (const [long, short] of [
    [3840, 2160],
    [1366, 768],
    [1360, 768],
  ]) {
    expect([aspectOf(long, short), aspectOf(short, long)]).toEqual([16 / 9, 9 / 16]);
  }
  expect(aspectOf(1920, 1200)).toBe(1.6);
});
