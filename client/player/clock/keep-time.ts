import { bestKnownTime, type TimeNote } from './best-known-time.ts';
import type { ServerClock } from './server-clock.ts';

const NOTE_KEY = 'vitrine-time';
const WATCH_MS = 5000;
const SAVE_MS = 60_000;
const SMALLEST_JUMP_MS = 5000;
const SECOND_OPINIONS_MS = [3000, 10_000, 30_000];
const LARGEST_DOUBT_MS = 5;

/**
 * Carries the time across restarts and sleep. `askServer` sets the clock if it can, and says
 * whether it did.
 */
export function keepTime(clock: ServerClock, askServer: () => Promise<boolean>): void {
  const takeNote = (): TimeNote => ({ trueTime: clock.now(), deviceTime: Date.now() });
  const saved = readNote();
  if (saved) clock.assume(bestKnownTime(Date.now(), saved));

  let last = takeNote();
  clock.onCorrection(() => {
    last = takeNote();
    saveNote(last);
  });
  window.addEventListener('pagehide', () => saveNote(takeNote()));
  setInterval(() => saveNote(takeNote()), SAVE_MS);

  // The first reading is taken while the page is at its busiest.
  for (const delayMs of SECOND_OPINIONS_MS) {
    setTimeout(() => clock.doubtMs() > LARGEST_DOUBT_MS && void askServer(), delayMs);
  }

  // The monotonic clock stands still while a device sleeps. Only its date shows that it did.
  async function watchForSleep(): Promise<void> {
    const before = last;
    last = takeNote();
    const jumpMs = last.deviceTime - before.deviceTime - (last.trueTime - before.trueTime);
    if (jumpMs < SMALLEST_JUMP_MS || (await askServer())) return;
    clock.assume(Math.max(clock.now(), bestKnownTime(Date.now(), before)));
  }
  setInterval(() => void watchForSleep(), WATCH_MS);
}

function readNote(): TimeNote | undefined {
  try {
    const note = JSON.parse(localStorage.getItem(NOTE_KEY) ?? '') as TimeNote;
    return [note.trueTime, note.deviceTime].every(Number.isFinite) ? note : undefined;
  } catch {
    return undefined;
  }
}

function saveNote(note: TimeNote): void {
  try {
    localStorage.setItem(NOTE_KEY, JSON.stringify(note));
  } catch {
    // With storage full or forbidden, an offline start goes by the device's own date.
  }
}
