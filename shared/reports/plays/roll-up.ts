import { MAX_ZONES } from '../../layouts/limits.ts';
import { localDateAt } from '../../schedule/zone.ts';
import { sliceBatch, type PlayBatch, type PlayedItem } from './batch.ts';
import { addDays, daysIn, spanOf } from './days.ts';
import { DAILY_LIMITS } from './limits.ts';
import { countedParts, displacedParts } from './overlap.ts';
import { clip, lengthOf, unite, type Span } from './spans.ts';
import type { Placement } from './placements.ts';
import { isAnything, negated, playedIn, sumOf, type Zoned } from './zones.ts';

export interface ItemTotal extends PlayedItem, Zoned {
  /** The title that an item had latest is the one that reports use. */
  titledAt: number;
}

/** One screen's local day. */
export interface DayTotal {
  day: string;
  /** When the player was running. Two tabs at once are one run. */
  runs: Span[];
  /** How many stretches of play were logged, counted or not. A zone's is a fraction of one. */
  entries: number;
  items: ItemTotal[];
  /** By how much its items' times exceed the screen's, because they played side by side. */
  doubledMs?: number;
}

export interface ShopDayTotal extends DayTotal {
  shopId: string;
}

export function addItem(totals: Map<string, ItemTotal>, item: ItemTotal): void {
  const known = totals.get(item.id);
  const latest = known && known.titledAt > item.titledAt ? known : item;
  totals.set(item.id, known ? { ...latest, ...sumOf(known, item) } : item);
}

/** The time in which the screen showed anything. */
export function screenMsOf({ items, doubledMs = 0 }: DayTotal): number {
  return items.reduce((sum, { screenMs }) => sum + screenMs, 0) - doubledMs;
}

function totalFor(batch: PlayBatch, day: string, bounds: Span): DayTotal {
  const items = new Map<string, ItemTotal>();
  const shown = new Map<string, Span[]>();
  let entries = 0;
  for (const [place, offsetMs, ms, count, zonePlace] of batch.plays) {
    const start = batch.start + offsetMs;
    const beginsToday = start >= bounds[0] && start < bounds[1];
    const spans = clip([[start, start + ms]], bounds);
    const counts = { plays: beginsToday ? count : 0, screenMs: lengthOf(spans) };
    const item = batch.items[place];
    const zone = zonePlace === undefined ? undefined : batch.zones?.[zonePlace];
    if (beginsToday) entries += zone ? 1 / MAX_ZONES : 1;
    if (!item || !isAnything(counts)) continue;
    addItem(items, { ...item, ...(zone ? playedIn(zone, counts) : counts), titledAt: start });
    if (!shown.get(item.id)?.push(...spans)) shown.set(item.id, spans);
  }
  const runs = clip([[batch.start, batch.start + batch.ms]], bounds);
  const total = { day, runs, entries: Math.ceil(entries), items: [...items.values()] };
  return batch.zones ? keptToClock(total, shown) : total;
}

/** Zones play side by side, but a moment counts once for each item, and once for the screen. */
function keptToClock(total: DayTotal, shown: Map<string, Span[]>): DayTotal {
  const items = total.items.map((item) => ({
    ...item,
    screenMs: lengthOf(unite(shown.get(item.id) ?? [])),
  }));
  const shownMs = lengthOf(unite([...shown.values()].flat()));
  return { ...total, items, doubledMs: screenMsOf({ ...total, items }) - shownMs };
}

/** A play counts on the day it begins. Its time is divided at midnight. */
export function rollUp(batch: PlayBatch, timeZone: string): DayTotal[] {
  const from = localDateAt(batch.start, timeZone);
  // Where clocks go back across midnight, the repeated hour belongs to the later day.
  const to = addDays(localDateAt(batch.start + batch.ms, timeZone), 1);
  return daysIn({ from, to })
    .map((day) => totalFor(batch, day, spanOf({ from: day, to: day }, timeZone)))
    .filter(({ runs, entries }) => runs.length + entries > 0);
}

export function combine(one: DayTotal, other: DayTotal): DayTotal {
  const items = new Map<string, ItemTotal>();
  for (const item of [...one.items, ...other.items]) addItem(items, item);
  return {
    day: one.day,
    runs: unite([...one.runs, ...other.runs]),
    entries: one.entries + other.entries,
    items: [...items.values()].filter(isAnything),
    ...((one.doubledMs || other.doubledMs) && {
      doubledMs: (one.doubledMs ?? 0) + (other.doubledMs ?? 0),
    }),
  };
}

/** Takes its plays back when it is combined. The player was running all the same. */
function reversed(total: DayTotal): DayTotal {
  const { items, doubledMs } = total;
  const doubled = doubledMs ? { doubledMs: -doubledMs } : {};
  return { ...total, ...doubled, entries: 0, items: items.map(negated) };
}

/**
 * What a new batch changes in each day of each shop that its screen was in. `others` are the
 * screen's stored batches that overlap it.
 */
export function changesFrom(
  batch: PlayBatch,
  others: PlayBatch[],
  placements: Placement[],
): ShopDayTotal[] {
  const [counted, displaced] = [countedParts(batch, others), displacedParts(batch, others)];
  const changes = new Map<string, ShopDayTotal>();
  for (const { span, shop, hours } of placements) {
    const totalsOf = (parts: PlayBatch[]): DayTotal[] =>
      parts
        .flatMap((part) => sliceBatch(part, span) ?? [])
        .flatMap((part) => rollUp(part, hours.timeZone));
    for (const total of [...totalsOf(counted), ...totalsOf(displaced).map(reversed)]) {
      const key = `${shop.id} ${total.day}`;
      const known = changes.get(key);
      changes.set(key, { ...(known ? combine(known, total) : total), shopId: shop.id });
    }
  }
  return [...changes.values()];
}

export function isOverDailyLimits({ entries, items, runs }: DayTotal): boolean {
  return (
    entries > DAILY_LIMITS.entries ||
    items.filter(({ zones }) => !zones?.length).length > DAILY_LIMITS.items ||
    items.flatMap(({ zones = [] }) => zones).length > DAILY_LIMITS.itemsInZones ||
    runs.length > DAILY_LIMITS.runs
  );
}
