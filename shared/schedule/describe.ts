import type { Translate } from '../core/message.ts';
import {
  ALL_WEEKDAYS,
  dayInWords,
  daysAhead,
  hoursInWords,
  timeInWords,
  weekdaysInWords,
} from './calendar-words.ts';
import { hasReadyMedia, type ScheduledItem } from './on-air.ts';
import type { Schedule } from './schedule.ts';
import { DEFAULT_START_TIME, endOf, startOf, windowFrom } from './windows.ts';
import { DAY_MS, startOfDay, wallTimeAt } from './zone.ts';

/** When an item plays, such as "Weekdays 11:00 to 14:00, next tomorrow". */
export function describeSchedule(
  t: Translate,
  item: ScheduledItem,
  timeZone: string,
  now: number,
  subject: 'item' | 'offer' = 'item',
): string {
  const today = wallTimeAt(now, timeZone);
  const ends = endOf(item);
  const until = ends === Infinity ? undefined : untilInWords(t, wallTimeAt(ends, timeZone), today);
  if (until && ends <= now)
    return subject === 'offer' ? t('offer|Ran {until}', { until }) : t('Ran {until}', { until });

  if (item.content.scheduleType === 'daily') {
    const clauses = [ruleInWords(t, item.content), nextTurnInWords(t, item, timeZone, now), until];
    return clauses.filter(Boolean).join(', ');
  }
  const starts = startOf(item.content, timeZone);
  if (starts <= now && subject === 'offer')
    return until ? t('Runs {until}', { until }) : t('Runs all the time');
  if (starts <= now) return until ? t('Plays {until}', { until }) : t('Plays all the time');
  const start = wallTimeAt(starts, timeZone);
  const time = timeInWords(t, start);
  const from = isNear(start, today)
    ? t('From {today} at {time}', { today: dayInWords(t, start, today), time })
    : t('From {date} at {time}', { date: dayInWords(t, start, today), time });
  return until ? t('schedule|{from} {until}', { from, until }) : from;
}

// "Tomorrow" and a date need different words before them, as in "bis morgen" and "bis zum 3. Mai".
const isNear = (wallTime: number, today: number): boolean =>
  Math.abs(daysAhead(wallTime, today)) <= 1;

/** A daily schedule's days and hours, such as "Weekdays 11:00 to 14:00". */
export function ruleInWords(t: Translate, content: Schedule): string {
  const { scheduledTime = DEFAULT_START_TIME, scheduledEndTime = '00:00' } = content;
  const { weekdays = ALL_WEEKDAYS } = content;
  const isAllDay = scheduledTime === '00:00' && scheduledEndTime === '00:00';
  if (isAllDay && new Set(weekdays).size === 7) return t('Every day, all day');
  const hours = hoursInWords(t, scheduledTime, scheduledEndTime);
  return t('{days} {hours}', { days: weekdaysInWords(t, weekdays), hours });
}

function nextTurnInWords(
  t: Translate,
  item: ScheduledItem,
  timeZone: string,
  now: number,
): string | undefined {
  const window = windowFrom(item, timeZone, now);
  if (!window) return t('with no turn left');
  const today = wallTimeAt(now, timeZone);
  const start = wallTimeAt(window.start, timeZone);

  if (startOf(item.content, timeZone) > now) {
    const day = dayInWords(t, start, today);
    return isNear(start, today)
      ? t('starting {today}', { today: day })
      : t('starting {date}', { date: day });
  }
  // Its hours may come, but it will not play in them as things stand.
  if (item.status !== 'active' || !hasReadyMedia(item)) return undefined;
  if (window.start <= now) return t('on now');
  const days = daysAhead(start, today);
  if (days === 0) return t('later today');
  if (days === 1) return t('next tomorrow');
  return t('next on {date}', { date: dayInWords(t, start, today) });
}

function untilInWords(t: Translate, end: number, today: number): string {
  // "Until Saturday at 00:00" is easily read as taking in the Saturday.
  if (end === startOfDay(end)) {
    const day = dayInWords(t, end - DAY_MS, today);
    return isNear(end - DAY_MS, today)
      ? t('until the end of {today}', { today: day })
      : t('until the end of {date}', { date: day });
  }
  const [day, time] = [dayInWords(t, end, today), timeInWords(t, end)];
  return isNear(end, today)
    ? t('until {today} at {time}', { today: day, time })
    : t('until {date} at {time}', { date: day, time });
}
