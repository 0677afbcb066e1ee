import type { Clock } from '#client/stage/playback/clock.ts';
import { CLOCK_SAMPLES } from '#shared/screens/pace.ts';

/** How fast a device's clock may run away from the server's: 100 parts in a million. */
const DRIFT = 1e-4;

export interface ServerClock extends Clock {
  /**
   * Asks the server's time a few times, and narrows the estimate. False if no answer came. A check
   * ends at the first answer, if that bears out an estimate that came from a server.
   */
  synchronise: (readServerTime: () => Promise<number>, isCheck?: boolean) => Promise<boolean>;
  /** Sets the time from a guess. */
  assume: (time: number) => void;
  /** The most that the time could be out by when the server last answered, or else `Infinity`. */
  doubtMs: () => number;
}

/** What the offset from the server's clock was known to lie between, at the steady time `at`. */
interface Bounds {
  least: number;
  most: number;
  at: number;
}

// The quickest way out and the quickest way back count, even from different round trips. So a
// page that is too busy to hear an answer promptly cannot spoil what is already known.
function narrow(known: Bounds | undefined, sample: Bounds): Bounds {
  if (!known) return sample;
  const slack = (sample.at - known.at) * DRIFT;
  const least = Math.max(known.least - slack, sample.least);
  const most = Math.min(known.most + slack, sample.most);
  // They disagree when the device has slept, or the server's clock has been set.
  return least <= most ? { least, most, at: sample.at } : sample;
}

/** `steadyNow` is a clock that never jumps, and the best guess until the server has answered. */
export function createServerClock(steadyNow: () => number): ServerClock {
  const listeners = new Set<(byMs: number) => void>();
  let offset = 0;
  let bounds: Bounds | undefined;

  function correctTo(newOffset: number): void {
    const byMs = newOffset - offset;
    offset = newOffset;
    if (byMs !== 0) listeners.forEach((listener) => listener(byMs));
  }

  async function synchronise(
    readServerTime: () => Promise<number>,
    isCheck = false,
  ): Promise<boolean> {
    let answers = 0;
    for (; answers < CLOCK_SAMPLES; answers += 1) {
      const sentAt = steadyNow();
      const serverTime = await readServerTime().catch(() => NaN);
      if (!Number.isFinite(serverTime)) break;
      const at = steadyNow();
      // Both clocks count in whole milliseconds.
      const sample = { least: serverTime - at - 1, most: serverTime - sentAt + 1, at };
      const isBorneOut = bounds && sample.least <= offset && offset <= sample.most;
      if (isCheck && answers === 0 && isBorneOut) return true;
      bounds = narrow(bounds, sample);
    }
    if (answers > 0 && bounds) correctTo(Math.round((bounds.least + bounds.most) / 2));
    return answers > 0;
  }

  return {
    now: () => steadyNow() + offset,
    onCorrection(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    synchronise,
    assume(time) {
      bounds = undefined;
      correctTo(time - steadyNow());
    },
    doubtMs: () => (bounds ? (bounds.most - bounds.least) / 2 : Infinity),
  };
}
