import { OFFLINE_ALERT_MINUTES } from '#shared/screens/limits.ts';
import { openMsBetween, type Hours } from '#shared/screens/opening-hours.ts';
import type { Screen } from '#shared/screens/screen.ts';

export const OFFLINE_MS = OFFLINE_ALERT_MINUTES * 60_000;

/** A screen that drops again within this was not really back. */
export const SETTLED_MS = 60_000;

/** Whether a screen has been offline for the whole of five minutes in which it should have been on. */
export function hasGoneDark({ lastSeenAt }: Screen, hours: Hours, now: number): boolean {
  const since = now - OFFLINE_MS;
  if (lastSeenAt === null || Date.parse(lastSeenAt) > since) return false;
  return openMsBetween(hours, since, now) === OFFLINE_MS;
}
