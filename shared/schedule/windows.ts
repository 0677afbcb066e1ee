import type { Schedule } from './schedule.ts';
import { DAY_MS, instantOf, startOfDay, wallTimeAt, wallTimeOf, weekdayOf } from './zone.ts';

export const DEFAULT_START_TIME = '09:00';

/** More than a week's windows of four daily schedules, after which they only repeat. */
const MOST_WINDOWS_TRIED = 60;

export interface Scheduled {
  content: Schedule;
  expiresAt?: string;
  /** Further schedules, which must all be open too. */
  within?: Schedule[];
  /** One of these must be open too. They may be read in a zone of their own. */
  hours?: { anyOf: Scheduled[]; timeZone?: string };
}

/** From `start` up to, but not including, `end`. Either may be infinite. */
export interface TimeWindow {
  start: number;
  end: number;
}

/** The instant before which a schedule never plays. */
export function startOf(schedule: Schedule, timeZone: string): number {
  const { scheduleType, scheduledDate, scheduledTime = DEFAULT_START_TIME } = schedule;
  if (scheduleType === 'now' || !scheduledDate) return -Infinity;
  return instantOf(wallTimeOf(scheduledDate, scheduledTime), timeZone);
}

/** The instant from which an item never plays. */
export function endOf({ expiresAt }: Scheduled): number {
  return expiresAt ? Date.parse(expiresAt) : Infinity;
}

/** The window that holds `now`, or else the next one; nothing when the item has had its last. */
export function windowFrom(item: Scheduled, timeZone: string, now: number): TimeWindow | undefined {
  const { content, within = [], hours } = item;
  for (let from = now, tried = 0; tried < MOST_WINDOWS_TRIED && from < endOf(item); tried += 1) {
    let [start, end] = [hours ? Infinity : -Infinity, endOf(item)];
    for (const each of hours?.anyOf ?? []) {
      const open = windowFrom(each, hours?.timeZone ?? timeZone, from);
      if (open && open.start < start) [start, end] = [open.start, Math.min(open.end, endOf(item))];
    }
    for (const schedule of [content, ...within]) {
      const firstStart = startOf(schedule, timeZone);
      const window =
        schedule.scheduleType === 'daily'
          ? dailyWindowFrom(schedule, timeZone, from, firstStart)
          : { start: firstStart, end: Infinity };
      if (!window) return undefined;
      [start, end] = [Math.max(start, window.start), Math.min(end, window.end)];
    }
    if (start < end) return { start, end };
    from = start;
  }
  return undefined;
}

function dailyWindowFrom(
  schedule: Schedule,
  timeZone: string,
  now: number,
  firstStart: number,
): TimeWindow | undefined {
  const { scheduledTime = DEFAULT_START_TIME, scheduledEndTime = '00:00', weekdays } = schedule;
  const opens = wallTimeOf('1970-01-01', scheduledTime);
  const closes = wallTimeOf(
    scheduledEndTime > scheduledTime ? '1970-01-01' : '1970-01-02',
    scheduledEndTime,
  );
  const today = startOfDay(wallTimeAt(Math.max(now, firstStart), timeZone));

  // Yesterday's window may run past midnight, and daylight saving can swallow one week's window.
  for (let day = today - DAY_MS; day <= today + 14 * DAY_MS; day += DAY_MS) {
    if (weekdays && !weekdays.includes(weekdayOf(day))) continue;
    const start = instantOf(day + opens, timeZone);
    const end = instantOf(day + closes, timeZone);
    if (start >= firstStart && end > Math.max(start, now)) return { start, end };
  }
  return undefined;
}
