import { ALL_WEEKDAYS, dateOf, timeOf } from '#shared/schedule/calendar-words.ts';
import type { Schedule } from '#shared/schedule/schedule.ts';
import { typedEndOf, wallTimeOfEnd, type TypedEnd } from '#shared/schedule/typed-end.ts';
import { DEFAULT_START_TIME, type Scheduled } from '#shared/schedule/windows.ts';
import { instantOf, wallTimeAt } from '#shared/schedule/zone.ts';
import { isUsableDate } from './date-fields.ts';

/** What the schedule's controls hold. Dates and times are in the zone of its feed or shop. */
export interface ScheduleDraft extends TypedEnd {
  scheduleType: Schedule['scheduleType'];
  scheduledDate: string;
  scheduledTime: string;
  scheduledEndTime: string;
  weekdays: readonly number[];
  /** Apart from `scheduledDate`, so that a date given for Later does not hold back Daily. */
  firstDay: string;
  hasEnd: boolean;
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

  const end = wallTimeAt(Date.parse(expiresAt), timeZone);
  const typed = typedEndOf({ content, expiresAt }, timeZone);
  return { ...endless, hasEnd: true, endDate: dateOf(end), endTime: timeOf(end), ...typed };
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
  if (!draft.hasEnd || !isUsableDate(draft.endDate)) return undefined;
  return new Date(instantOf(wallTimeOfEnd(draft, scheduleOf(draft)), timeZone)).toISOString();
}
