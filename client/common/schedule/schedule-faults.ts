import type { Message } from '#shared/core/message.ts';
import { WEEKDAYS_MISSING } from '#shared/schedule/schedule.ts';
import { startOf, windowFrom } from '#shared/schedule/windows.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import { isUsableDate } from './date-fields.ts';
import { expiryOf, scheduleOf, type ScheduleDraft } from './schedule-draft.ts';
import { SUBJECT_WORDS, type Subject } from './subjects.ts';

interface ScheduleFault {
  field: keyof ScheduleDraft;
  message: Message;
  /** Something is yet to be filled in, as opposed to filled in wrongly. */
  isBlank?: boolean;
}

export interface ScheduleEdit {
  /** An item, when absent. */
  subject?: Subject;
  initial: ScheduleDraft;
  fields: ScheduleDraft;
}

/** Only a date that was changed is held to the clock: last week's item must stay editable. */
export function scheduleFaultOf(
  edit: ScheduleEdit,
  timeZone: string,
  now: number,
): ScheduleFault | undefined {
  return startFaultOf(edit, localDateAt(now, timeZone)) ?? endFaultOf(edit, timeZone, now);
}

function startFaultOf(
  { subject = 'item', initial, fields }: ScheduleEdit,
  today: string,
): ScheduleFault | undefined {
  const words = SUBJECT_WORDS[subject];
  const { scheduleType, scheduledDate, scheduledTime, weekdays } = scheduleOf(fields);
  if (scheduleType === 'now') return undefined;
  const isLater = scheduleType === 'later';
  const field = isLater ? 'scheduledDate' : 'firstDay';
  const message = isLater ? words.startMissing : words.startTimeMissing;

  if (isLater && !scheduledDate) return { field, message, isBlank: true };
  if (!scheduledTime) return { field: 'scheduledTime', message, isBlank: true };
  if (weekdays?.length === 0) return { field: 'weekdays', message: WEEKDAYS_MISSING };
  if (!scheduledDate || scheduledDate === scheduleOf(initial).scheduledDate) return undefined;
  if (!isUsableDate(scheduledDate)) return { field, message: words.yearUnusable, isBlank: true };
  return scheduledDate < today ? { field, message: words.startInPast } : undefined;
}

function endFaultOf(
  { subject = 'item', initial, fields }: ScheduleEdit,
  timeZone: string,
  now: number,
): ScheduleFault | undefined {
  if (!fields.hasEnd) return undefined;
  const words = SUBJECT_WORDS[subject];
  const field = 'endDate';
  const content = scheduleOf(fields);
  const expiresAt = expiryOf(fields, timeZone);
  if (!expiresAt) {
    const message = fields.endDate ? words.yearUnusable : words.endMissing;
    return { field, message, isBlank: true };
  }

  const end = Date.parse(expiresAt);
  const isNew = expiresAt !== expiryOf(initial, timeZone);
  if (isNew && end <= now) return { field, message: words.endInPast };
  if (end <= startOf(content, timeZone)) return { field, message: words.endBeforeStart };
  if (isNew && !windowFrom({ content, expiresAt }, timeZone, now)) {
    return { field, message: words.endBeforeNextTurn };
  }
  return undefined;
}
