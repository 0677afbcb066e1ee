import { askEngine, DAY_MS, MINUTE_MS } from './zone.ts';

const YEARS_AHEAD = 5;
/** No zone changes its clocks and back again within this time. */
const STEP_MS = 4 * DAY_MS;

const written = new Map<string, string>();

/**
 * A zone's offsets from the start of last year until five years after this one, for screens whose
 * own rules may be out of date. `60 30103260:120` is 60 minutes ahead of UTC, and 120 from that
 * minute of Unix time. The functions of `zone.ts` take this text in place of the zone's name.
 */
export function zoneOffsetsAt(instant: number, timeZone: string): string {
  const year = new Date(instant).getUTCFullYear();
  const key = `${year} ${timeZone}`;
  const offsets =
    written.get(key) ??
    writeOffsets(timeZone, Date.UTC(year - 1, 0), Date.UTC(year + YEARS_AHEAD + 1, 0));
  written.set(key, offsets);
  return offsets;
}

function writeOffsets(timeZone: string, from: number, until: number): string {
  let offset = askEngine(from, timeZone);
  let text = String(offset / MINUTE_MS);
  for (let at = from; at < until; at += STEP_MS) {
    const next = askEngine(at + STEP_MS, timeZone);
    if (next === offset) continue;
    text += ` ${minuteOfChange(timeZone, at, offset)}:${next / MINUTE_MS}`;
    offset = next;
  }
  return text;
}

/** The first minute, within a step of `from`, at which the zone no longer has this offset. */
function minuteOfChange(timeZone: string, from: number, offset: number): number {
  let [before, after] = [from / MINUTE_MS, (from + STEP_MS) / MINUTE_MS];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (askEngine(middle * MINUTE_MS, timeZone) === offset) before = middle;
    else after = middle;
  }
  return after;
}
