import type { Translate } from '#shared/core/message.ts';
import { daysAhead, timeInWords, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, wallTimeAt } from '#shared/schedule/zone.ts';
import { isAllDay } from '#shared/sources/entries.ts';
import type { Booking } from '#shared/sources/coming.ts';

export interface AgendaWords {
  /** What began on an earlier day and still goes on is today's. */
  dayOf: (instant: number) => string;
  hoursOf: (booking: Booking) => string;
  until: (instant: number) => string;
  isToday: (instant: number) => boolean;
}

export function agendaWords(t: Translate, now: number, timeZone: string): AgendaWords {
  const wall = (instant: number): number => wallTimeAt(instant, timeZone);
  const today = wall(now);
  const isToday = (instant: number): boolean => daysAhead(wall(instant), today) <= 0;
  const time = (instant: number): string => timeInWords(t, wall(instant));
  const date = (instant: number): string => weekdayAndDate(t, wall(instant), today);

  /** What ends at midnight ends on the day before. */
  function until(instant: number): string {
    return isToday(instant - 1)
      ? t('Until {time}', { time: time(instant) })
      : t('Until {date}', { date: date(instant - 1) });
  }

  return {
    until,
    isToday,
    dayOf(instant) {
      if (isToday(instant)) return t('Today');
      return daysAhead(wall(instant), today) === 1 ? t('Tomorrow') : date(instant);
    },
    hoursOf(booking) {
      const { from, until: end } = booking;
      const lastsDays = daysAhead(wall(end - 1), wall(Math.max(from, now))) > 0;
      if (isAllDay(booking)) return lastsDays ? until(end) : t('All day');
      if (end - from < DAY_MS) return end > from ? `${time(from)}–${time(end)}` : time(from);
      return from > now ? t('From {time}', { time: time(from) }) : until(end);
    },
  };
}
