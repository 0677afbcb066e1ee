import { dayInWords, hoursInWords, timeOf, weekdaysInWords } from './calendar-words.ts';
import { hasReadyMedia, type ScheduledItem } from './on-air.ts';
import { DEFAULT_START_TIME, endOf, startOf, windowFrom } from './windows.ts';
import { DAY_MS, startOfDay, wallTimeAt } from './zone.ts';

/** When an item plays, such as "Weekdays 11:00 to 14:00, next tomorrow". */
export function describeSchedule(item: ScheduledItem, timeZone: string, now: number): string {
  const today = wallTimeAt(now, timeZone);
  const end = endOf(item);
  const endWords = (): string => endInWords(wallTimeAt(end, timeZone), today);
  if (end <= now) return `Ran until ${endWords()}`;

  const { scheduleType, scheduledTime = DEFAULT_START_TIME, scheduledEndTime } = item.content;
  const start = startOf(item.content, timeZone);
  const until = end === Infinity ? undefined : `until ${endWords()}`;

  if (scheduleType === 'daily') {
    const hours = hoursInWords(scheduledTime, scheduledEndTime);
    const rule = `${weekdaysInWords(item.content.weekdays)} ${hours}`.replace(
      'day all',
      'day, all',
    );
    return [rule, nextTurnInWords(item, timeZone, now), until].filter(Boolean).join(', ');
  }
  if (start <= now) return until ? `Plays ${until}` : 'Plays all the time';
  const from = `From ${momentInWords(wallTimeAt(start, timeZone), today)}`;
  return until ? `${from} ${until}` : from;
}

function nextTurnInWords(item: ScheduledItem, timeZone: string, now: number): string | undefined {
  const window = windowFrom(item, timeZone, now);
  if (!window) return 'with no turn left';
  const day = (): string =>
    dayInWords(wallTimeAt(window.start, timeZone), wallTimeAt(now, timeZone));

  if (startOf(item.content, timeZone) > now) return `starting ${day()}`;
  // Its hours may come, but it will not play in them as things stand.
  if (item.status !== 'active' || !hasReadyMedia(item)) return undefined;
  if (window.start <= now) return 'on now';
  if (day() === 'today') return 'later today';
  return day() === 'tomorrow' ? 'next tomorrow' : `next on ${day()}`;
}

function momentInWords(wallTime: number, today: number): string {
  return `${dayInWords(wallTime, today)} at ${timeOf(wallTime)}`;
}

// "Until Saturday at 00:00" is easily read as taking in the Saturday.
function endInWords(wallTime: number, today: number): string {
  return wallTime === startOfDay(wallTime)
    ? `the end of ${dayInWords(wallTime - DAY_MS, today)}`
    : momentInWords(wallTime, today);
}
