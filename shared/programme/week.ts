import type { FeedItem } from '../feed/feed.ts';
import { windowFrom, type Scheduled, type TimeWindow } from '../schedule/windows.ts';
import { DAY_MS, instantOf, wallTimeAt } from '../schedule/zone.ts';
import type { Programme } from './programme.ts';

/** A stretch of one day: its instants, and the wall times at which it is drawn and named. */
export interface Span extends TimeWindow {
  from: number;
  until: number;
}

export interface Lane {
  item: FeedItem;
  spans: Span[];
}

export interface Day {
  /** The wall time of its midnight. */
  date: number;
  /** More or less than 24 hours when the clocks change. */
  lengthMs: number;
  /** One for each item that could play, in the feed's order, whether or not it does that day. */
  lanes: Lane[];
  /** When nothing is on. */
  gaps: Span[];
}

/** What is on when, on the day that starts at a wall time. */
export function planDay({ slots, timeZone }: Programme, date: number): Day {
  const day = { start: instantOf(date, timeZone), end: instantOf(date + DAY_MS, timeZone) };

  function spanOf({ start, end }: TimeWindow): Span {
    // Where the clocks jump at midnight, the day's first instant does not read 00:00.
    const from = start === day.start ? date : wallTimeAt(start, timeZone);
    const until = end === day.end ? date + DAY_MS : wallTimeAt(end, timeZone);
    return { start, end, from, until };
  }

  const lanes = slots.map(({ item, schedule }) => ({
    item,
    spans: windowsWithin(day, schedule, timeZone).map(spanOf),
  }));
  const taken = lanes.flatMap(({ spans }) => spans);
  return { date, lengthMs: day.end - day.start, lanes, gaps: gapsWithin(day, taken).map(spanOf) };
}

/** Every day has the same lanes: those of the items that play at some time in the week. */
export function planWeek(programme: Programme, firstDay: number): Day[] {
  const days = Array.from({ length: 7 }, (_, index) =>
    planDay(programme, firstDay + index * DAY_MS),
  );
  const playing = days.flatMap(({ lanes }) => lanes.filter(({ spans }) => spans.length > 0));
  const items = new Set(playing.map(({ item }) => item));
  return days.map((day) => ({ ...day, lanes: day.lanes.filter(({ item }) => items.has(item)) }));
}

function windowsWithin(day: TimeWindow, schedule: Scheduled, timeZone: string): TimeWindow[] {
  const windows: TimeWindow[] = [];
  for (let reached = day.start; reached < day.end;) {
    const window = windowFrom(schedule, timeZone, reached);
    if (!window || window.start >= day.end) break;
    const start = Math.max(window.start, reached);
    reached = Math.min(window.end, day.end);
    const last = windows.at(-1);
    if (last?.end === start) last.end = reached;
    else windows.push({ start, end: reached });
  }
  return windows;
}

function gapsWithin(day: TimeWindow, taken: readonly TimeWindow[]): TimeWindow[] {
  const gaps: TimeWindow[] = [];
  let reached = day.start;
  for (const { start, end } of taken.toSorted((one, other) => one.start - other.start)) {
    if (start > reached) gaps.push({ start: reached, end: start });
    reached = Math.max(reached, end);
  }
  return reached < day.end ? [...gaps, { start: reached, end: day.end }] : gaps;
}
