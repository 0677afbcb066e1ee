import type { Rectangle } from '../core/rectangle.ts';
import {
  AXES,
  crossOf,
  endOf,
  faultIn,
  isSame,
  overlapAlong,
  tidy,
  type Axis,
} from './geometry.ts';
import { MAX_ZONES, MIN_ZONE_SIDE } from './limits.ts';

export function maySplit(zones: readonly Rectangle[], zone: Rectangle, axis: Axis): boolean {
  return zones.length < MAX_ZONES && zone[axis.length] >= 2 * MIN_ZONE_SIDE;
}

/** The left and the right, or the top and the bottom. */
export function halvesOf(zone: Rectangle, { start, length }: Axis): [Rectangle, Rectangle] {
  const { x, y, width, height } = zone;
  const first = { x, y, width, height, [length]: zone[length] / 2 };
  return [first, { ...first, [start]: zone[start] + first[length] }];
}

/** The neighbours on one side take over its room: the fewest that can. If none can, it is a gap. */
export function without<Box extends Rectangle>(zones: readonly Box[], gone: Box): Box[] {
  const rest = zones.filter((zone) => zone !== gone);
  const ways = AXES.flatMap((axis) => {
    const inLine = rest.filter((zone) => overlapAlong(crossOf(axis), zone, gone));
    return [
      inLine.filter((zone) => isSame(endOf(zone, axis), gone[axis.start])),
      inLine.filter((zone) => isSame(zone[axis.start], endOf(gone, axis))),
    ].map((heirs) => ({ axis, heirs }));
  });
  return (
    ways
      .filter(({ heirs }) => heirs.length > 0)
      .toSorted((one, other) => one.heirs.length - other.heirs.length)
      .map(({ axis, heirs }) =>
        rest.map((zone) => (heirs.includes(zone) ? grownOver(gone, zone, axis) : zone)),
      )
      .find((grown) => !faultIn(grown)) ?? rest
  );
}

function grownOver<Box extends Rectangle>(gone: Rectangle, zone: Box, axis: Axis): Box {
  const start = Math.min(zone[axis.start], gone[axis.start]);
  const end = Math.max(endOf(zone, axis), endOf(gone, axis));
  return { ...zone, [axis.start]: start, [axis.length]: tidy(end - start) };
}
