/** How long a page that has just opened is given to find its place in a video. */
const JOINING_MS = 2000;
/** The same change on two pages is taken to be closer than this. No slot is as short. */
const SAME_CHANGE_MS = 1000;

/** What one page saw, in order, on the true clock. */
export interface Log {
  changes: { at: number; itemId: string }[];
  /** `startedAt` is when the video would have had to start, to be where it was at `tick`. */
  positions: { tick: number; itemId: string; startedAt: number }[];
  /** Where on the wall the strip's line began, and in how many pixels and milliseconds it repeats. */
  lines: { tick: number; x: number; lap: number; lapMs: number }[];
  closedAt: number;
}

const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values);
const countsFrom = ({ changes }: Log): number => (changes[0]?.at ?? Infinity) + JOINING_MS;

/** From the first page to make each change to the last. Infinite if one never made it. */
export function changeSpreads(logs: Log[], endedAt: number): number[] {
  const spreads = new Map<number, number>();
  const all = logs.flatMap((log) =>
    log.changes.filter(({ at }) => at >= countsFrom(log) && at < endedAt),
  );
  for (const { at, itemId } of all) {
    const times = logs
      .filter((log) => at >= countsFrom(log) && at + SAME_CHANGE_MS <= log.closedAt)
      .map(({ changes }) =>
        changes.find((each) => each.itemId === itemId && Math.abs(each.at - at) < SAME_CHANGE_MS),
      )
      .map((change) => change?.at ?? Infinity);
    if (times.length > 1) spreads.set(Math.min(...times), spreadOf(times));
  }
  return [...spreads.values()];
}

/** At each tick when several pages had the same video on air. */
export function videoSpreads(logs: Log[]): number[] {
  const starts = new Map<string, number[]>();
  const all = logs.flatMap((log) => log.positions.filter(({ tick }) => tick >= countsFrom(log)));
  for (const { tick, itemId, startedAt } of all) {
    const key = `${tick} ${itemId}`;
    starts.set(key, [...(starts.get(key) ?? []), startedAt]);
  }
  return [...starts.values()].filter(({ length }) => length > 1).map(spreadOf);
}

/** At each tick, the widest gap between two panels' lines, as the time that a line takes to cross it. */
export function seamGaps(logs: Log[]): number[] {
  const byTick = new Map<number, Log['lines']>();
  const all = logs.flatMap((log) => log.lines.filter(({ tick }) => tick >= countsFrom(log)));
  for (const line of all) byTick.set(line.tick, [...(byTick.get(line.tick) ?? []), line]);

  function widestGap(lines: Log['lines']): number {
    const gaps = lines.flatMap(({ x, lap, lapMs }) =>
      lines.map((other) => {
        // A whole lap apart, two lines look the same.
        const laps = (x - other.x) / lap;
        return Math.abs(laps - Math.round(laps)) * lapMs;
      }),
    );
    return Math.max(...gaps);
  }
  return [...byTick.values()].filter(({ length }) => length > 1).map(widestGap);
}
