import type { Hours } from '../screens/opening-hours.ts';
import { daysIn, spanOf, type DayRange } from './days.ts';
import type { Figures, PlayFigures, ScreenFigures, ScreenName } from './report.ts';
import { addItem, type Counts, type DayTotal, type ItemTotal } from './roll-up.ts';
import { clip, lengthOf, type Span } from './spans.ts';
import { answerableSpan, isOverdue, openSpans, overlapMs, type Lifetime } from './uptime.ts';

export interface TalliedScreen extends ScreenName, Lifetime {
  hours: Hours;
}

export interface Tally {
  /** Takes each screen's day once, in any order, so that none need be held in memory. */
  add: (screenId: string, total: DayTotal) => void;
  finish: () => PlayFigures;
}

interface Sum extends Counts {
  openMs: number;
  runningMs: number;
}

const newSum = (): Sum => ({ plays: 0, screenMs: 0, openMs: 0, runningMs: 0 });
const byScreenTime = (one: Counts, other: Counts): number => other.screenMs - one.screenMs;

function figuresOf({ plays, screenMs, openMs, runningMs }: Sum): Figures {
  return { plays, screenMs, uptime: openMs > 0 ? runningMs / openMs : null };
}

function describe(screen: TalliedScreen, sum: Sum, now: number): ScreenFigures {
  const { id, name, shopName, isRemoved, logged } = screen;
  const silentSince = logged && isOverdue(screen, now) ? new Date(logged[1]).toISOString() : null;
  return { id, name, shopName, isRemoved, silentSince, ...figuresOf(sum) };
}

/** Each day's opening periods. Zone arithmetic is slow, so shops with the same hours share them. */
function createCalendars(range: DayRange): (hours: Hours) => Map<string, Span[]> {
  const calendars = new Map<string, Map<string, Span[]>>();
  return (hours) => {
    const key = JSON.stringify([hours.timeZone, hours.openingHours]);
    const periodsOn = (day: string): Span[] =>
      openSpans(hours, spanOf({ from: day, to: day }, hours.timeZone));
    const calendar =
      calendars.get(key) ?? new Map(daysIn(range).map((day) => [day, periodsOn(day)]));
    calendars.set(key, calendar);
    return calendar;
  };
}

export function createTally(range: DayRange, screens: TalliedScreen[], now: number): Tally {
  const calendarFor = createCalendars(range);
  const totals = newSum();
  const days = new Map(daysIn(range).map((day) => [day, newSum()]));
  const items = new Map<string, ItemTotal>();
  const rows = new Map(
    screens.map((screen) => {
      const calendar = calendarFor(screen.hours);
      const span = answerableSpan(screen, now);
      const expectedOn = (day: string): Span[] => clip(calendar.get(day) ?? [], span);
      return [screen.id, { screen, expectedOn, sum: newSum() }];
    }),
  );

  for (const { expectedOn, sum } of rows.values()) {
    for (const [day, daySum] of days) {
      const openMs = lengthOf(expectedOn(day));
      for (const each of [totals, daySum, sum]) each.openMs += openMs;
    }
  }

  return {
    add(screenId, total) {
      const [row, daySum] = [rows.get(screenId), days.get(total.day)];
      if (!row || !daySum) return;
      const runningMs = overlapMs(total.runs, row.expectedOn(total.day));
      for (const each of [totals, daySum, row.sum]) {
        each.runningMs += runningMs;
        for (const { plays, screenMs } of total.items) {
          each.plays += plays;
          each.screenMs += screenMs;
        }
      }
      for (const item of total.items) addItem(items, item);
    },

    finish: () => ({
      totals: figuresOf(totals),
      days: [...days].map(([day, sum]) => ({ day, ...figuresOf(sum) })),
      items: [...items.values()]
        .map(({ id, title, type, plays, screenMs }) => ({ id, title, type, plays, screenMs }))
        .sort(byScreenTime),
      screens: [...rows.values()]
        .filter(({ screen, sum }) => !screen.isRemoved || sum.plays + sum.screenMs + sum.openMs > 0)
        .map(({ screen, sum }) => describe(screen, sum, now))
        .sort(byScreenTime),
    }),
  };
}
