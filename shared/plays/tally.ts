import { DAY_MS } from '../schedule/zone.ts';
import type { Hours } from '../screens/opening-hours.ts';
import { daysIn, midnightOf, spanOf } from './days.ts';
import { covers, type Period } from './period.ts';
import type { Figures, PlayFigures, ScreenFigures, ScreenName } from './report.ts';
import { addItem, type Counts, type DayTotal, type ItemTotal } from './roll-up.ts';
import { clip, lengthOf, type Span } from './spans.ts';
import type { Stint } from './stints.ts';
import { answerableSpan, isOverdue, openSpans, overlapMs, type Lifetime } from './uptime.ts';

export interface TalliedScreen extends ScreenName, Lifetime {
  /** Those in the report's shops. */
  stints: Stint[];
}

export interface Tally {
  /** Takes each screen's day in a shop once, in any order, so that none need be held in memory. */
  add: (screenId: string, shopId: string, total: DayTotal) => void;
  finish: () => PlayFigures;
}

interface Sum extends Counts {
  openMs: number;
  runningMs: number;
}

interface Row {
  screen: TalliedScreen;
  sum: Sum;
  /** The shops that its figures come from. */
  shopIds: Set<string>;
  /** When it should have been running, by shop and day. */
  expected: Map<string, Span[]>;
}

const newSum = (): Sum => ({ plays: 0, screenMs: 0, openMs: 0, runningMs: 0 });
const byScreenTime = (one: Counts, other: Counts): number => other.screenMs - one.screenMs;

function figuresOf({ plays, screenMs, openMs, runningMs }: Sum): Figures {
  return { plays, screenMs, uptime: openMs > 0 ? runningMs / openMs : null };
}

/** One with no figures is listed only if it is in one of the report's shops now. */
function isListed({ screen, shopIds }: Row): boolean {
  return shopIds.size > 0 || (!screen.isRemoved && screen.stints.at(-1)?.span[1] === Infinity);
}

function describe({ screen, sum, shopIds }: Row, now: number): ScreenFigures {
  const { id, name, isRemoved, logged, stints } = screen;
  const shops = stints.map(({ shop }) => shop).filter((shop) => shopIds.has(shop.id));
  const shopName = [...new Set(shops)].map((shop) => shop.name).join(', ') || screen.shopName;
  const silentSince = logged && isOverdue(screen, now) ? new Date(logged[1]).toISOString() : null;
  return { id, name, shopName, isRemoved, silentSince, ...figuresOf(sum) };
}

/** A day's opening periods. Zone arithmetic is slow, so shops with the same hours share them. */
function createCalendars(): (hours: Hours) => (day: string) => Span[] {
  const calendars = new Map<string, Map<string, Span[]>>();
  return (hours) => {
    const key = JSON.stringify([hours.timeZone, hours.openingHours]);
    const calendar = calendars.get(key) ?? new Map<string, Span[]>();
    calendars.set(key, calendar);
    return (day) => {
      const periods =
        calendar.get(day) ?? openSpans(hours, spanOf({ from: day, to: day }, hours.timeZone));
      calendar.set(day, periods);
      return periods;
    };
  };
}

export function createTally(period: Period, screens: TalliedScreen[], now: number): Tally {
  const calendarFor = createCalendars();
  const totals = newSum();
  const days = daysIn(period).map((day) => ({ day, midnight: midnightOf(day), sum: newSum() }));
  const daySums = new Map(days.map(({ day, sum }) => [day, sum]));
  const items = new Map<string, ItemTotal>();

  function expectRunning(row: Row, { shop, hours }: Stint, span: Span): void {
    const periodsOn = calendarFor(hours);
    for (const { day, midnight, sum } of days) {
      // No zone is a whole day from UTC.
      const isNear = span[0] < midnight + 2 * DAY_MS && midnight - DAY_MS < span[1];
      const open = isNear && covers(period, shop.id, day) ? clip(periodsOn(day), span) : [];
      if (open.length === 0) continue;
      const key = `${shop.id} ${day}`;
      row.expected.set(key, [...(row.expected.get(key) ?? []), ...open]);
      row.shopIds.add(shop.id);
      for (const each of [totals, sum, row.sum]) each.openMs += lengthOf(open);
    }
  }

  const rows = new Map<string, Row>();
  for (const screen of screens) {
    const row: Row = { screen, sum: newSum(), shopIds: new Set(), expected: new Map() };
    rows.set(screen.id, row);
    for (const stint of screen.stints) {
      const [span] = clip([stint.span], answerableSpan(screen, now));
      if (span) expectRunning(row, stint, span);
    }
  }

  return {
    add(screenId, shopId, total) {
      const [row, daySum] = [rows.get(screenId), daySums.get(total.day)];
      if (!row || !daySum) return;
      const runningMs = overlapMs(total.runs, row.expected.get(`${shopId} ${total.day}`) ?? []);
      for (const each of [totals, daySum, row.sum]) {
        each.runningMs += runningMs;
        for (const { plays, screenMs } of total.items) {
          each.plays += plays;
          each.screenMs += screenMs;
        }
      }
      for (const item of total.items) addItem(items, item);
      if (total.items.length > 0) row.shopIds.add(shopId);
    },

    finish: () => ({
      totals: figuresOf(totals),
      days: days.map(({ day, sum }) => ({ day, ...figuresOf(sum) })),
      items: [...items.values()]
        .map(({ id, title, type, plays, screenMs }) => ({ id, title, type, plays, screenMs }))
        .sort(byScreenTime),
      screens: [...rows.values()]
        .filter(isListed)
        .map((row) => describe(row, now))
        .sort(byScreenTime),
    }),
  };
}
