import { DAY_MS } from '../../schedule/zone.ts';
import type { Hours } from '../../screens/opening-hours.ts';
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
  /** The time that it answers for, in each of its stints. */
  duties: { shopId: string; span: Span; periodsOn: (day: string) => Span[] }[];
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

  const rows = new Map(
    screens.map((screen): [string, Row] => {
      const answerable = answerableSpan(screen, now);
      const duties = screen.stints.flatMap(({ span: whole, shop, hours }) =>
        clip([whole], answerable).map((span) => ({
          shopId: shop.id,
          span,
          periodsOn: calendarFor(hours),
        })),
      );
      return [screen.id, { screen, duties, sum: newSum(), shopIds: new Set() }];
    }),
  );

  for (const row of rows.values()) {
    for (const { shopId, span, periodsOn } of row.duties) {
      for (const { day, midnight, sum } of days) {
        // No zone is a whole day from UTC.
        const isNear = span[0] < midnight + 2 * DAY_MS && midnight - DAY_MS < span[1];
        if (!isNear || !covers(period, shopId, day)) continue;
        const openMs = lengthOf(clip(periodsOn(day), span));
        if (openMs > 0) row.shopIds.add(shopId);
        for (const each of [totals, sum, row.sum]) each.openMs += openMs;
      }
    }
  }

  return {
    add(screenId, shopId, total) {
      const [row, daySum] = [rows.get(screenId), daySums.get(total.day)];
      if (!row || !daySum) return;
      const expected = row.duties
        .filter((duty) => duty.shopId === shopId)
        .flatMap(({ span, periodsOn }) => clip(periodsOn(total.day), span));
      const runningMs = overlapMs(total.runs, expected);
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
