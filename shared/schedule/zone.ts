// The player runs this on 2019 television sets, where a date library would not fit its size limit.
//
// A "wall time" is what a zone's clocks show, written as if it were UTC milliseconds. Days on
// that scale are all 24 hours long, so calendar arithmetic on it is plain addition.
//
// A `timeZone` is an IANA name, or that zone's offsets as `zone-offsets.ts` writes them out.

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  let formatter = formatters.get(timeZone);
  if (!formatter) {
    formatter = new Intl.DateTimeFormat('en-US', {
      timeZone,
      hour12: false,
      weekday: 'short',
      hour: 'numeric',
      minute: 'numeric',
    });
    formatters.set(timeZone, formatter);
  }
  return formatter;
}

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** From 1 (Monday) to 7 (Sunday). */
export function weekdayOf(wallTime: number): number {
  return new Date(wallTime).getUTCDay() || 7;
}

export function startOfDay(wallTime: number): number {
  return Math.floor(wallTime / DAY_MS) * DAY_MS;
}

/** The offset by this engine's own rules, which are as old as the engine. */
export function askEngine(instant: number, timeZone: string): number {
  const parts = formatterFor(timeZone).formatToParts(instant);
  const part = (type: string): string => parts.find((each) => each.type === type)?.value ?? '';

  // The local date is at most a day from UTC's, so the weekday is enough to tell which it is.
  const daysAhead = ((WEEKDAYS.indexOf(part('weekday')) + 1 - weekdayOf(instant) + 8) % 7) - 1;
  // Some engines write midnight as 24.
  const localMinutes = (Number(part('hour')) % 24) * 60 + Number(part('minute'));
  const utcMinutes = Math.floor((instant - startOfDay(instant)) / MINUTE_MS);
  return daysAhead * DAY_MS + (localMinutes - utcMinutes) * MINUTE_MS;
}

export function isZoneOffsets(text: string): boolean {
  return /^-?\d{1,3}( \d+:-?\d{1,3})*$/.test(text);
}

function askOffset(instant: number, timeZone: string): number {
  if (!isZoneOffsets(timeZone)) return askEngine(instant, timeZone);
  const [first, ...changes] = timeZone.split(' ');
  let minutes = first;
  for (const change of changes) {
    const [from, offset] = change.split(':');
    if (Number(from) * MINUTE_MS <= instant) minutes = offset;
  }
  return Number(minutes) * MINUTE_MS;
}

// Asking is slow, and a walk through months of slides asks about the same days often.
const midnightOffsets = new Map<string, number>();
const MOST_REMEMBERED = 1000;

function offsetAtMidnight(midnight: number, timeZone: string): number {
  const key = `${midnight} ${timeZone}`;
  const offset = midnightOffsets.get(key) ?? askOffset(midnight, timeZone);
  if (midnightOffsets.size >= MOST_REMEMBERED) midnightOffsets.clear();
  midnightOffsets.set(key, offset);
  return offset;
}

/** How far the zone's clocks are ahead of UTC. No zone changes them and back within a day. */
function offsetAt(instant: number, timeZone: string): number {
  const midnight = startOfDay(instant);
  const offset = offsetAtMidnight(midnight, timeZone);
  const isSteady = offset === offsetAtMidnight(midnight + DAY_MS, timeZone);
  return isSteady ? offset : askOffset(instant, timeZone);
}

export function wallTimeAt(instant: number, timeZone: string): number {
  return instant + offsetAt(instant, timeZone);
}

/** `YYYY-MM-DD` in the zone. */
export function localDateAt(instant: number, timeZone: string): string {
  return new Date(wallTimeAt(instant, timeZone)).toISOString().slice(0, 10);
}

/** The wall time of `YYYY-MM-DD` at `HH:mm`. */
export function wallTimeOf(date: string, time: string): number {
  return Date.parse(`${date}T${time}:00Z`);
}

/**
 * The first instant at which the zone's clocks have reached a wall time. For a time that daylight
 * saving repeats, that is its first turn; for one that it skips, the moment of the jump.
 */
export function instantOf(wallTime: number, timeZone: string): number {
  const byEarlierOffset = wallTime - offsetAt(wallTime - DAY_MS, timeZone);
  if (wallTimeAt(byEarlierOffset, timeZone) === wallTime) return byEarlierOffset;

  let instant = wallTime - offsetAt(wallTime + DAY_MS, timeZone);
  while (wallTimeAt(instant, timeZone) < wallTime) instant += MINUTE_MS;
  return instant;
}
