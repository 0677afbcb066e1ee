// What played in the zones of a layout. Anything else had the whole screen, and has none of this.
import type { PlayedZone } from './batch.ts';
import type { Counts } from './report.ts';

/** Time on screen, weighted by how much of the screen it had. Over any items it keeps to the clock. */
interface Area {
  areaMs: number;
}

/** One item in one zone. */
export type ZoneTotal = Pick<PlayedZone, 'layout' | 'number'> & Counts & Area;

export interface Zoned extends Counts, Partial<Area> {
  zones?: ZoneTotal[];
}

const areaOf = ({ areaMs, screenMs }: Zoned): number => areaMs ?? screenMs;

export function playedIn({ layout, number, percent }: PlayedZone, counts: Counts): Zoned {
  const areaMs = Math.round((counts.screenMs * percent) / 100);
  return { ...counts, areaMs, zones: [{ layout, number, ...counts, areaMs }] };
}

export function sumOf(one: Zoned, other: Zoned): Zoned {
  const counts = { plays: one.plays + other.plays, screenMs: one.screenMs + other.screenMs };
  if (!one.zones && !other.zones) return counts;
  const zones = new Map<string, ZoneTotal>();
  for (const zone of [...(one.zones ?? []), ...(other.zones ?? [])]) {
    const key = `${zone.number} ${zone.layout}`;
    const known = zones.get(key);
    zones.set(key, {
      ...zone,
      plays: zone.plays + (known?.plays ?? 0),
      screenMs: zone.screenMs + (known?.screenMs ?? 0),
      areaMs: zone.areaMs + (known?.areaMs ?? 0),
    });
  }
  return {
    ...counts,
    areaMs: areaOf(one) + areaOf(other),
    zones: [...zones.values()].filter(isAnything),
  };
}

/** A correction may leave an item's figures as they were, and only move them between zones. */
export function isAnything({ plays, screenMs, zones = [] }: Zoned): boolean {
  return plays !== 0 || screenMs !== 0 || zones.length > 0;
}

/** Takes it back when it is added. */
export function negated<Total extends Zoned>(total: Total): Total {
  return {
    ...total,
    plays: 0 - total.plays,
    screenMs: 0 - total.screenMs,
    ...(total.areaMs !== undefined && { areaMs: 0 - total.areaMs }),
    ...(total.zones && { zones: total.zones.map(negated) }),
  };
}

/** How much of the screen it had on average while it was on, to a tenth of a percent. */
export function percentOf(total: Zoned): number {
  if (total.screenMs <= 0) return total.areaMs === undefined ? 100 : 0;
  return Math.min(Math.round((1000 * areaOf(total)) / total.screenMs) / 10, 100);
}
