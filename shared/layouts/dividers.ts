// A layout is any set of rectangles, and not a tree of splits, so its dividers are found from it.
import type { Rectangle } from '../core/rectangle.ts';
import { ACROSS, AXES, crossOf, endOf, isSame, overlapAlong, tidy, type Axis } from './geometry.ts';
import { EDGE_TOLERANCE, MIN_ZONE_SIDE } from './limits.ts';

/** Edges that touch, and so move together. Beside a gap, it is one zone's edge alone. */
export interface Divider {
  /** In which it moves. */
  axis: Axis;
  at: number;
  /** The zones that end at it, and those that start there, by their places in the list. */
  before: number[];
  after: number[];
  /** Where it begins and ends, along its own length. */
  from: number;
  to: number;
  /** As far as it can go with no zone too small, and none over another. */
  min: number;
  max: number;
}

interface Edge {
  place: number;
  zone: Rectangle;
  isEnd: boolean;
  at: number;
}

/** A quarter, a third, a half, and so on. */
const ROUND_PLACES = [25, 33.33, 50, 66.67, 75];

/** How far an edge can go by itself, given the others that move with it. */
function rangeOf(edge: Edge, axis: Axis, others: readonly Rectangle[]): [number, number] {
  const { zone, isEnd } = edge;
  const inLine = others.filter((other) => overlapAlong(crossOf(axis), zone, other));
  if (isEnd) {
    const ahead = inLine.map((it) => it[axis.start]).filter((start) => start > zone[axis.start]);
    return [zone[axis.start] + MIN_ZONE_SIDE, Math.min(100, ...ahead)];
  }
  const behind = inLine.filter((it) => it[axis.start] < zone[axis.start]);
  return [Math.max(0, ...behind.map((it) => endOf(it, axis))), endOf(zone, axis) - MIN_ZONE_SIDE];
}

function dividerOf(edges: Edge[], axis: Axis, zones: readonly Rectangle[]): Divider {
  const others = zones.filter((_, place) => !edges.some((edge) => edge.place === place));
  const ranges = edges.map((edge) => rangeOf(edge, axis, others));
  const cross = crossOf(axis);
  const placesOf = (isEnd: boolean): number[] =>
    edges.flatMap((edge) => (edge.isEnd === isEnd ? edge.place : [])).toSorted((a, b) => a - b);
  return {
    axis,
    at: tidy(Math.min(...edges.map(({ at }) => at))),
    before: placesOf(true),
    after: placesOf(false),
    from: Math.min(...edges.map(({ zone }) => zone[cross.start])),
    to: Math.max(...edges.map(({ zone }) => endOf(zone, cross))),
    min: tidy(Math.max(...ranges.map(([min]) => min))),
    max: tidy(Math.min(...ranges.map(([, max]) => max))),
  };
}

function dividersAlong(axis: Axis, zones: readonly Rectangle[]): Divider[] {
  const loose = new Set(
    zones.flatMap((zone, place): Edge[] => [
      { place, zone, isEnd: false, at: zone[axis.start] },
      { place, zone, isEnd: true, at: endOf(zone, axis) },
    ]),
  );
  const touch = (one: Edge, other: Edge): boolean =>
    one.isEnd !== other.isEnd &&
    isSame(one.at, other.at) &&
    overlapAlong(crossOf(axis), one.zone, other.zone);

  const dividers: Divider[] = [];
  for (const first of loose) {
    loose.delete(first);
    const joined = [first];
    for (const edge of joined)
      for (const other of loose) if (touch(edge, other) && loose.delete(other)) joined.push(other);
    dividers.push(dividerOf(joined, axis, zones));
  }
  return dividers.filter(({ at, min, max }) => !isSame(at, 0) && !isSame(at, 100) && min < max);
}

/** Each inner edge that has room to move. */
export function dividersOf(zones: readonly Rectangle[]): Divider[] {
  return AXES.flatMap((axis) => dividersAlong(axis, zones));
}

/** It stops at the ends of its range, so valid zones stay valid. */
export function moveDivider<Box extends Rectangle>(
  zones: readonly Box[],
  { axis, before, after, min, max }: Divider,
  wanted: number,
): Box[] {
  const at = Math.min(Math.max(wanted, min), max);
  const lengthOf = (from: number, to: number): number => Math.max(tidy(to - from), MIN_ZONE_SIDE);
  return zones.map((zone, place) => {
    if (before.includes(place)) return { ...zone, [axis.length]: lengthOf(zone[axis.start], at) };
    if (!after.includes(place)) return zone;
    return { ...zone, [axis.start]: at, [axis.length]: lengthOf(at, endOf(zone, axis)) };
  });
}

/**
 * Where it is worth stopping: at round shares, in line with other edges, and where the largest zone
 * beside it is 16:9. `aspect` is the width of the room that the zones share, over its height.
 */
export function snapsOf(zones: readonly Rectangle[], divider: Divider, aspect: number): number[] {
  const { axis, before, after, min, max } = divider;
  const isBeside = (place: number): boolean => before.includes(place) || after.includes(place);
  const edges = zones.flatMap((zone, place) =>
    isBeside(place) ? [] : [zone[axis.start], endOf(zone, axis)],
  );
  const wide = zones
    .filter((_, place) => isBeside(place))
    .toSorted((a, b) => b.width * b.height - a.width * a.height)
    .slice(0, 1)
    .map((zone) => {
      const ratio = 16 / 9 / aspect;
      const length = axis === ACROSS ? zone.height * ratio : zone.width / ratio;
      const isBefore = before.includes(zones.indexOf(zone));
      return Number((isBefore ? zone[axis.start] + length : endOf(zone, axis) - length).toFixed(2));
    });
  return [...ROUND_PLACES, ...edges.map(tidy), ...wide].filter((at) => min <= at && at <= max);
}

/** The nearest snap within reach, or else the nearest whole percent. */
export function snapped(at: number, snaps: readonly number[], reach: number): number {
  const [nearest] = snaps.toSorted((a, b) => Math.abs(a - at) - Math.abs(b - at));
  return nearest !== undefined && Math.abs(nearest - at) <= reach ? nearest : Math.round(at);
}

/** One press of a key: to a whole percent that far on, but never past a snap. */
export function stepped(at: number, snaps: readonly number[], by: number): number {
  const sign = Math.sign(by);
  const whole = sign > 0 ? Math.floor(at + EDGE_TOLERANCE) : Math.ceil(at - EDGE_TOLERANCE);
  const ahead = [whole + by, ...snaps].filter((stop) => (stop - at) * sign > EDGE_TOLERANCE);
  return sign > 0 ? Math.min(...ahead) : Math.max(...ahead);
}
