import type { Schedule } from '#shared/feed/content.ts';
import { DEFAULT_START_TIME } from '#shared/feed/limits.ts';
import { ALL_WEEKDAYS, dateOf, timeOf } from '#shared/schedule/calendar-words.ts';
import type { Scheduled } from '#shared/schedule/windows.ts';
import { DAY_MS, instantOf, wallTimeAt, wallTimeOf } from '#shared/schedule/zone.ts';
import { isUsableDate } from '../usable-date.ts';

/** What the schedule's controls hold. Dates and times are in the feed's zone. */
export interface ScheduleDraft {
  scheduleType: Schedule['scheduleType'];
  scheduledDate: string;
  scheduledTime: string;
  scheduledEndTime: string;
  weekdays: readonly number[];
  /** Apart from `scheduledDate`, so that a date given for Later does not hold back Daily. */
  firstDay: string;
  hasEnd: boolean;
  endDate: string;
  /** Empty for the end of that day. */
  endTime: string;
}

export const BLANK_SCHEDULE: ScheduleDraft = {
  scheduleType: 'now',
  scheduledDate: '',
  scheduledTime: DEFAULT_START_TIME,
  scheduledEndTime: '',
  weekdays: ALL_WEEKDAYS,
  firstDay: '',
  hasEnd: false,
  endDate: '',
  endTime: '',
};

export function scheduleDraftOf(
  { content, expiresAt }: Scheduled,
  timeZone: string,
): ScheduleDraft {
  const { scheduleType, scheduledDate = '', scheduledTime = DEFAULT_START_TIME } = content;
  const { scheduledEndTime = '', weekdays = ALL_WEEKDAYS } = content;
  const endless = {
    ...BLANK_SCHEDULE,
    scheduleType,
    scheduledTime,
    ...(scheduleType === 'later' && { scheduledDate }),
    ...(scheduleType === 'daily' && { firstDay: scheduledDate, scheduledEndTime, weekdays }),
  };
  if (!expiresAt) return endless;

  const ending = (endDate = '', endTime = ''): ScheduleDraft => ({
    ...endless,
    hasEnd: true,
    endDate,
    endTime,
  });
  const end = wallTimeAt(Date.parse(expiresAt), timeZone);
  // A last day ends on the next, or on the one after if daylight saving jumps to its midnight.
  const readings = [
    ending(...(content.typedEnd?.split('T') ?? [])),
    ending(dateOf(end - DAY_MS)),
    ending(dateOf(end - 2 * DAY_MS)),
  ];
  const typed = readings.find((reading) => expiryOf(reading, timeZone) === expiresAt);
  return typed ?? ending(dateOf(end), timeOf(end));
}

/** Names every field, with `undefined` for those that the kind of schedule does not use. */
export function scheduleOf(draft: ScheduleDraft): Schedule {
  const { scheduleType, hasEnd, endDate, endTime } = draft;
  const isDaily = scheduleType === 'daily';
  const weekdays = ALL_WEEKDAYS.filter((day) => draft.weekdays.includes(day));
  const dates = { now: '', later: draft.scheduledDate, daily: draft.firstDay };
  return {
    scheduleType,
    scheduledDate: dates[scheduleType] || undefined,
    scheduledTime: (scheduleType !== 'now' && draft.scheduledTime) || undefined,
    scheduledEndTime: (isDaily && draft.scheduledEndTime) || undefined,
    weekdays: isDaily && weekdays.length < ALL_WEEKDAYS.length ? weekdays : undefined,
    typedEnd: hasEnd && endTime ? `${endDate}T${endTime}` : undefined,
  };
}

export function expiryOf(draft: ScheduleDraft, timeZone: string): string | undefined {
  const { hasEnd, endDate, endTime } = draft;
  if (!hasEnd || !isUsableDate(endDate)) return undefined;
  // The hours past midnight belong to the day on which they start, also on the last day.
  const { scheduledTime = '', scheduledEndTime: until } = scheduleOf(draft);
  const dayEndsAt = until && until <= scheduledTime ? until : '00:00';
  const end = endTime ? wallTimeOf(endDate, endTime) : wallTimeOf(endDate, dayEndsAt) + DAY_MS;
  return new Date(instantOf(end, timeZone)).toISOString();
}
