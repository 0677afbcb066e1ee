import { HOUR_MS } from '#server/platform/db/repeat.ts';

/** On the server's own clock. */
const NIGHT_HOUR = 3;

const FIRST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 4 * HOUR_MS;

/** Dated by a clock that was wrong then or is wrong now. Servers' clocks differ by less. */
export const isAhead = (time: Date, now: Date): boolean => time.getTime() > now.getTime() + HOUR_MS;

/** Asking for one since the last night also covers a computer that was off at that hour. */
export function isDue(madeAt: Date[], now: Date): boolean {
  const night = new Date(now);
  if (now.getHours() < NIGHT_HOUR) night.setDate(night.getDate() - 1);
  night.setHours(NIGHT_HOUR, 0, 0, 0);
  return !madeAt.some((at) => at >= night && !isAhead(at, now));
}

/** Those dated ahead come first, or they would outlive every true one. */
export function oldestFirst<Made extends { at: Date }>(archives: Made[], now: Date): Made[] {
  return archives.toSorted(
    (one, other) =>
      Number(isAhead(other.at, now)) - Number(isAhead(one.at, now)) ||
      one.at.getTime() - other.at.getTime(),
  );
}

/** A try may write gigabytes before it fails, so tries grow rare. */
export function pauseAfter(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
}
