import type { Rectangle } from '../core/rectangle.ts';
import type { Grid } from '../screens/panel.ts';

const MM_PER_INCH = 25.4;
const USUAL_ASPECTS = [16 / 9, 9 / 16];
// 1366x768 and 1360x768 are 16:9 sets too.
const ASPECT_TOLERANCE = 0.01;

export interface WallShape {
  /** From the first picture's edge to the last's. */
  widthMm: number;
  heightMm: number;
  /** Its area, in panels. */
  share: number;
  /** Row by row, in percent of the wall. */
  panels: Rectangle[];
}

/** A panel's width over its height, as it hangs. It is the same at each of a set's resolutions. */
export function aspectOf(width: number, height: number): number {
  const aspect = width / height;
  return USUAL_ASPECTS.find((usual) => Math.abs(aspect / usual - 1) < ASPECT_TOLERANCE) ?? aspect;
}

/** The picture runs on behind the bezels, so that a line which crosses one stays straight. */
export function shapeOf(grid: Grid, aspect: number): WallShape {
  const { columns, rows, inches, columnGapMm, rowGapMm } = grid;
  const height = (inches * MM_PER_INCH) / Math.sqrt(1 + aspect * aspect);
  const width = height * aspect;
  const widthMm = columns * width + (columns - 1) * columnGapMm;
  const heightMm = rows * height + (rows - 1) * rowGapMm;
  const panels = Array.from({ length: columns * rows }, (_, index) => ({
    x: (((index % columns) * (width + columnGapMm)) / widthMm) * 100,
    y: ((Math.floor(index / columns) * (height + rowGapMm)) / heightMm) * 100,
    width: (width / widthMm) * 100,
    height: (height / heightMm) * 100,
  }));
  return { widthMm, heightMm, share: (widthMm / width) * (heightMm / height), panels };
}

/** The whole wall, in percent of one of its panels. */
export function wallAround({ x, y, width, height }: Rectangle): Rectangle {
  return {
    x: (-x / width) * 100,
    y: (-y / height) * 100,
    width: 10_000 / width,
    height: 10_000 / height,
  };
}
