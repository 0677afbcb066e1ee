import { expect, test } from '@jest/globals';
import { clearPartOf, stripHeightIn } from './geometry.ts';

const grid = (columns, rows) =>
  Array.from({ length: columns * rows }, (_, index) => ({
    x: ((index % columns) * 100) / columns,
    y: (Math.floor(index / columns) * 100) / rows,
    width: 100 / columns,
    height: 100 / rows,
  }));

test('the strip is as high in either orientation, and grows only with a wall of several rows', () => {
  const pixels = (width, height, panels?) =>
    Math.round((stripHeightIn({ width, height }, panels) * height) / 100);
  expect([pixels(1920, 1080), pixels(1080, 1920)]).toEqual([97, 97]);
  expect([pixels(5760, 1080, grid(3, 1)), pixels(1920, 3240, grid(1, 3))]).toEqual([97, 97]);
  expect(pixels(3840, 2160, grid(2, 2))).toBe(137);
});

test('words that stand still keep to one panel: the roomiest, and then the middle one', () => {
  expect(clearPartOf({ left: 0, width: 3000 }, 3000, grid(3, 1)).left).toBeCloseTo(1000);
  expect(clearPartOf({ left: 300, width: 1500 }, 2000, grid(2, 2))).toEqual({
    left: 700,
    width: 800,
  });
});
