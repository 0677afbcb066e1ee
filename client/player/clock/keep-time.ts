import { DAY_MS } from '#shared/schedule/zone.ts';
import { isFields } from '../guards.ts';
import { createStoredValue } from '../storage/stored-value.ts';
import type { ServerClock } from './server-clock.ts';

const WATCH_MS = 5000;
const SAVE_MS = 60_000;
const SMALLEST_JUMP_MS = 5000;
const RECHECKS_MS = [3000, 10_000, 30_000];
const LARGEST_DOUBT_MS = 5;
const LONGEST_ABSENCE_MS = 365 * DAY_MS;

/** The true time as it was last known, and what the device's date was then. */
interface ClockReading {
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

const isReading = (value: unknown): value is ClockReading =>
  isFields(value) && [value.trueTime, value.deviceTime].every(Number.isFinite);

/**
 * Carries the time across restarts and sleep. `askServer` sets the clock if it can, and says
 * whether it did.
 */
export function keepTime(clock: ServerClock, askServer: () => Promise<boolean>): void {
  const readClocks = (): ClockReading => ({ trueTime: clock.now(), deviceTime: Date.now() });
  // With storage full or forbidden, an offline start goes by the device's own date.
  const stored = createStoredValue('time');
  const saved = stored.read();
  if (isReading(saved)) clock.assume(bestKnownTime(Date.now(), saved));

  let last = readClocks();
  clock.onCorrection(() => {
    last = readClocks();
    stored.write(last);
  });
  window.addEventListener('pagehide', () => stored.write(readClocks()));
  setInterval(() => stored.write(readClocks()), SAVE_MS);

  // The first reading is taken while the page is at its busiest.
  for (const delayMs of RECHECKS_MS) {
    setTimeout(() => clock.doubtMs() > LARGEST_DOUBT_MS && void askServer(), delayMs);
  }

  // The monotonic clock stands still while a device sleeps. Only its date shows that it did.
  async function watchForSleep(): Promise<void> {
    const before = last;
    last = readClocks();
    const jumpMs = last.deviceTime - before.deviceTime - (last.trueTime - before.trueTime);
    if (jumpMs < SMALLEST_JUMP_MS || (await askServer())) return;
    clock.assume(Math.max(clock.now(), bestKnownTime(Date.now(), before)));
  }
  setInterval(() => void watchForSleep(), WATCH_MS);
}
