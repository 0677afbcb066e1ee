import { dateOf } from './calendar-words.ts';
import type { Schedule } from './schedule.ts';
import { DEFAULT_START_TIME, endOf, type Scheduled } from './windows.ts';
import { DAY_MS, instantOf, wallTimeAt, wallTimeOf } from './zone.ts';

/** An end as a person gives it. */
export interface TypedEnd {
  endDate: string;
  /** Empty for the end of that day. */
  endTime: string;
}

export function wallTimeOfEnd({ endDate, endTime }: TypedEnd, schedule: Schedule): number {
  if (endTime) return wallTimeOf(endDate, endTime);
  // The hours past midnight belong to the day on which they start, also on the last day.
  const { scheduleType, scheduledTime = DEFAULT_START_TIME, scheduledEndTime: until } = schedule;
  const isOvernight = scheduleType === 'daily' && until && until <= scheduledTime;
  return wallTimeOf(endDate, isOvernight ? until : '00:00') + DAY_MS;
}

/** What was typed to give an item its end, or nothing if the end is only known as an instant. */
export function typedEndOf(item: Scheduled, timeZone: string): TypedEnd | undefined {
  if (!item.expiresAt) return undefined;
  const end = wallTimeAt(endOf(item), timeZone);
  // A last day ends on the next, or on the one after if daylight saving jumps to its midnight.
  const readings = [1, 2].map((days) => ({ endDate: dateOf(end - days * DAY_MS), endTime: '' }));
  const [endDate, endTime] = item.content.typedEnd?.split('T') ?? [];
  if (endDate && endTime) readings.unshift({ endDate, endTime });
  return readings.find(
    (reading) => instantOf(wallTimeOfEnd(reading, item.content), timeZone) === endOf(item),
  );
}
