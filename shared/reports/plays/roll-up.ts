import { localDateAt } from '../../schedule/zone.ts';
import { sliceBatch, type PlayBatch, type PlayedItem } from './batch.ts';
import { addDays, daysIn, spanOf } from './days.ts';
import { DAILY_LIMITS } from './limits.ts';
import { countedParts, displacedParts } from './overlap.ts';
import type { Counts } from './report.ts';
import { clip, lengthOf, unite, type Span } from './spans.ts';
import type { Placement } from './placements.ts';

export interface ItemTotal extends PlayedItem, Counts {
  /** The title that an item had latest is the one that reports use. */
  titledAt: number;
}

/** One screen's local day. */
export interface DayTotal {
  day: string;
  /** When the player was running. Two tabs at once are one run. */
  runs: Span[];
  /** How many stretches of play were logged, counted or not. */
  entries: number;
  items: ItemTotal[];
}

export interface ShopDayTotal extends DayTotal {
  shopId: string;
}

export function addItem(totals: Map<string, ItemTotal>, item: ItemTotal): void {
  const known = totals.get(item.id);
  totals.set(item.id, {
    ...(known && known.titledAt > item.titledAt ? known : item),
    plays: item.plays + (known?.plays ?? 0),
    screenMs: item.screenMs + (known?.screenMs ?? 0),
  });
}

function totalFor(batch: PlayBatch, day: string, bounds: Span): DayTotal {
  const items = new Map<string, ItemTotal>();
  let entries = 0;
  for (const [place, offsetMs, ms, count] of batch.plays) {
    const start = batch.start + offsetMs;
    const beginsToday = start >= bounds[0] && start < bounds[1];
    const plays = beginsToday ? count : 0;
    const screenMs = lengthOf(clip([[start, start + ms]], bounds));
    const item = batch.items[place];
    if (beginsToday) entries += 1;
    if (item && plays + screenMs > 0) addItem(items, { ...item, plays, screenMs, titledAt: start });
  }
  const runs = clip([[batch.start, batch.start + batch.ms]], bounds);
  return { day, runs, entries, items: [...items.values()] };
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
    items: [...items.values()].filter(({ plays, screenMs }) => plays !== 0 || screenMs !== 0),
  };
}

/** Takes its plays back when it is combined. The player was running all the same. */
function reversed(total: DayTotal): DayTotal {
  const items = total.items.map((item) => ({
    ...item,
    plays: 0 - item.plays,
    screenMs: 0 - item.screenMs,
  }));
  return { ...total, entries: 0, items };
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
    items.length > DAILY_LIMITS.items ||
    runs.length > DAILY_LIMITS.runs
  );
}
