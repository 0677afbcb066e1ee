import { DAY_MS } from '#shared/schedule/zone.ts';

const LONGEST_ABSENCE_MS = 365 * DAY_MS;

/** The true time as it was last known, and what the device's date was then. */
export interface ClockReading {
  trueTime: number;
  deviceTime: number;
}

const isPlausible = (absenceMs: number): boolean =>
  absenceMs >= 0 && absenceMs <= LONGEST_ABSENCE_MS;

/** The best guess at the time after a restart or a sleep, with no server to ask. */
export function bestKnownTime(deviceNow: number, last: ClockReading): number {
  // A clock that kept running is as wrong as it was before.
  const absenceMs = deviceNow - last.deviceTime;
  if (isPlausible(absenceMs)) return last.trueTime + absenceMs;
  // Otherwise it has been put right, or has lost its date and says nothing of the absence.
  return isPlausible(deviceNow - last.trueTime) ? deviceNow : last.trueTime;
}
