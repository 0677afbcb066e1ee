import { msg, type Message } from '../core/message.ts';
import type { Rectangle } from '../core/rectangle.ts';
import { EDGE_TOLERANCE, MIN_ZONE_SIDE } from './limits.ts';

/** The names of a rectangle's fields along one direction. */
export interface Axis {
  start: 'x' | 'y';
  length: 'width' | 'height';
}

export const ACROSS: Axis = { start: 'x', length: 'width' };
export const DOWN: Axis = { start: 'y', length: 'height' };
export const AXES = [ACROSS, DOWN];

export const endOf = (box: Rectangle, { start, length }: Axis): number => box[start] + box[length];
export const crossOf = (axis: Axis): Axis => (axis === ACROSS ? DOWN : ACROSS);
export const isSame = (one: number, other: number): boolean =>
  Math.abs(one - other) <= EDGE_TOLERANCE;
/** Takes off the dust that sums of decimals leave. */
export const tidy = (percent: number): number => Number(percent.toFixed(6));

/** Whether the two share more than an edge in that direction. */
export function overlapAlong(axis: Axis, one: Rectangle, other: Rectangle): boolean {
  const from = Math.max(one[axis.start], other[axis.start]);
  return Math.min(endOf(one, axis), endOf(other, axis)) - from > EDGE_TOLERANCE;
}

/** The first reason why these cannot be a layout's zones, which it numbers from 1. */
export function faultIn(zones: readonly Rectangle[]): Message | undefined {
  for (const [index, box] of zones.entries()) {
    const zone = index + 1;
    if (AXES.some((axis) => box[axis.start] < 0 || endOf(box, axis) > 100 + EDGE_TOLERANCE)) {
      return msg('Zone {zone} reaches outside the screen. Its edges must lie between 0 and 100%.', {
        zone,
      });
    }
    if (Math.min(box.width, box.height) < MIN_ZONE_SIDE) {
      return msg('Zone {zone} is too small. It must be at least {limit}% wide and high.', {
        zone,
        limit: MIN_ZONE_SIDE,
      });
    }
    const under = zones.findIndex((other) => AXES.every((axis) => overlapAlong(axis, box, other)));
    if (under < index) return msg('Zone {zone} overlaps zone {other}.', { zone, other: under + 1 });
  }
  return undefined;
}
