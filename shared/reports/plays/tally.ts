import { mapInSteps, type Steps } from '../../core/steps.ts';
import { DAY_MS } from '../../schedule/zone.ts';
import { isOpen, nextOpeningEdge, type Hours } from '../../screens/opening-hours.ts';
import { daysIn, midnightOf, spanOf } from './days.ts';
import { MAX_UPLOAD_MS } from './limits.ts';
import { covers, type Period } from './period.ts';
import type { Counts, Figures, PlayReport, ScreenFigures, ScreenName } from './report.ts';
import { addItem, screenMsOf, type DayTotal, type ItemTotal } from './roll-up.ts';
import { clip, lengthOf, type Span } from './spans.ts';
import type { Placement } from './placements.ts';
import { percentOf } from './zones.ts';

/** A screen that has been silent for less than this may only be waiting for its turn. */
const OVERDUE_MS = MAX_UPLOAD_MS * 1.5;

export interface TalliedScreen extends ScreenName {
  pairedAt: number;
  /** From the start of its first batch to the end of its latest. */
  logged?: Span;
  /** Not known of every screen that has been removed. */
  removedAt?: number;
  /** Those in the report's shops. */
  placements: Placement[];
}

export interface Tally {
  /** Takes each screen's day in a shop once, in any order, so that none need be held in memory. */
  add: (screenId: string, shopId: string, total: DayTotal) => void;
  finish: () => Pick<PlayReport, 'totals' | 'days' | 'items' | 'screens'>;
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
  /** When it is expected to have run, in each of its placements. */
  expectations: { shopId: string; span: Span; periodsOn: (day: string) => Span[] }[];
}

const newSum = (): Sum => ({ plays: 0, screenMs: 0, openMs: 0, runningMs: 0 });
const byScreenTime = (one: Counts, other: Counts): number => other.screenMs - one.screenMs;

function figuresOf({ plays, screenMs, openMs, runningMs }: Sum): Figures {
  return { plays, screenMs, uptime: openMs > 0 ? runningMs / openMs : null };
}

function toItemFigures(item: ItemTotal): PlayReport['items'][number] {
  const { id, title, type, plays, screenMs } = item;
  const figures = { id, title, type, plays, screenMs };
  if (!item.zones?.length) return figures;
  const zones = item.zones.map(({ areaMs, ...zone }) => ({
    ...zone,
    percent: percentOf({ ...zone, areaMs }),
  }));
  return { ...figures, percent: percentOf(item), zones: zones.sort(byScreenTime) };
}

/** One with no figures is listed only if it is in one of the report's shops now. */
function isListed({ screen, shopIds }: Row): boolean {
  return shopIds.size > 0 || (!screen.isRemoved && screen.placements.at(-1)?.span[1] === Infinity);
}

function toScreenFigures({ screen, sum, shopIds }: Row, now: number): ScreenFigures {
  const { id, name, isRemoved, logged, placements } = screen;
  const shops = placements.map(({ shop }) => shop).filter((shop) => shopIds.has(shop.id));
  const shopName = [...new Set(shops)].map((shop) => shop.name).join(', ') || screen.shopName;
  const isSilent = logged && !isRemoved && now - logged[1] > OVERDUE_MS;
  const silentSince = isSilent ? new Date(logged[1]).toISOString() : null;
  return { id, name, shopName, isRemoved, silentSince, ...figuresOf(sum) };
}

/** The time in which a screen is expected to have run. */
function expectedSpan(screen: TalliedScreen, now: number): Span {
  const { pairedAt, logged, isRemoved, removedAt } = screen;
  // A secret link may be made days before a TV opens it.
  if (!logged) return [now, now];
  // Removing a screen that had gone silent does not undo its time off.
  const end = isRemoved ? (removedAt ?? logged[1]) : now;
  return [Math.max(pairedAt, logged[0]), end - logged[1] > OVERDUE_MS ? end : logged[1]];
}

function openSpans(hours: Hours, [from, until]: Span): Span[] {
  const spans: Span[] = [];
  for (let at = from; at < until;) {
    const edge = Math.min(nextOpeningEdge(hours, at), until);
    if (isOpen(hours, at)) spans.push([at, edge]);
    at = edge;
  }
  return spans;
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

export function* createTally(period: Period, screens: TalliedScreen[], now: number): Steps<Tally> {
  const calendarFor = createCalendars();
  const totals = newSum();
  const days = daysIn(period).map((day) => ({ day, midnight: midnightOf(day), sum: newSum() }));
  const daySums = new Map(days.map(({ day, sum }) => [day, sum]));
  const items = new Map<string, ItemTotal>();

  const rows = new Map(
    yield* mapInSteps(screens, (screen): [string, Row] => {
      const whileExpected = expectedSpan(screen, now);
      const expectations = screen.placements.flatMap(({ span: whole, shop, hours }) =>
        clip([whole], whileExpected).map((span) => ({
          shopId: shop.id,
          span,
          periodsOn: calendarFor(hours),
        })),
      );
      return [screen.id, { screen, expectations, sum: newSum(), shopIds: new Set() }];
    }),
  );

  for (const row of rows.values()) {
    for (const { shopId, span, periodsOn } of row.expectations) {
      for (const { day, midnight, sum } of days) {
        // No zone is a whole day from UTC.
        const isNear = span[0] < midnight + 2 * DAY_MS && midnight - DAY_MS < span[1];
        if (!isNear || !covers(period, shopId, day)) continue;
        const openMs = lengthOf(clip(periodsOn(day), span));
        if (openMs > 0) row.shopIds.add(shopId);
        for (const each of [totals, sum, row.sum]) each.openMs += openMs;
      }
    }
    yield;
  }

  return {
    add(screenId, shopId, total) {
      const [row, daySum] = [rows.get(screenId), daySums.get(total.day)];
      if (!row || !daySum) return;
      const expected = row.expectations
        .filter((each) => each.shopId === shopId)
        .flatMap(({ span, periodsOn }) => clip(periodsOn(total.day), span));
      const runningMs = lengthOf(expected.flatMap((span) => clip(total.runs, span)));
      for (const each of [totals, daySum, row.sum]) {
        each.runningMs += runningMs;
        each.screenMs += screenMsOf(total);
        for (const { plays } of total.items) each.plays += plays;
      }
      for (const item of total.items) addItem(items, item);
      if (total.items.length > 0) row.shopIds.add(shopId);
    },

    finish: () => ({
      totals: figuresOf(totals),
      days: days.map(({ day, sum }) => ({ day, ...figuresOf(sum) })),
      items: [...items.values()].map(toItemFigures).sort(byScreenTime),
      screens: [...rows.values()]
        .filter(isListed)
        .map((row) => toScreenFigures(row, now))
        .sort(byScreenTime),
    }),
  };
}
