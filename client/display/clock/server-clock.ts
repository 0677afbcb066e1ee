import type { Clock } from '#shared/playback/clock.ts';

const SAMPLES = 3;

export interface ServerClock extends Clock {
  /** Asks the server's time a few times, and believes the quickest answer. False if none came. */
  synchronise: (readServerTime: () => Promise<number>) => Promise<boolean>;
  /** Sets the time from a guess. */
  assume: (time: number) => void;
}

/** `steadyNow` is a clock that never jumps, and the best guess until the server has answered. */
export function createServerClock(steadyNow: () => number): ServerClock {
  const listeners = new Set<(byMs: number) => void>();
  let offset = 0;

  function correctTo(newOffset: number): void {
    const byMs = newOffset - offset;
    offset = newOffset;
    if (byMs !== 0) listeners.forEach((listener) => listener(byMs));
  }

  async function synchronise(readServerTime: () => Promise<number>): Promise<boolean> {
    let quickest = { roundTrip: Infinity, offset: NaN };
    for (let sample = 0; sample < SAMPLES; sample += 1) {
      const sentAt = steadyNow();
      const serverTime = await readServerTime().catch(() => NaN);
      if (!Number.isFinite(serverTime)) break;
      const roundTrip = steadyNow() - sentAt;
      if (roundTrip < quickest.roundTrip) {
        quickest = { roundTrip, offset: Math.round(serverTime - (sentAt + roundTrip / 2)) };
      }
    }
    const isAnswered = Number.isFinite(quickest.offset);
    if (isAnswered) correctTo(quickest.offset);
    return isAnswered;
  }

  return {
    now: () => steadyNow() + offset,
    onCorrection(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    synchronise,
    assume: (time) => correctTo(time - steadyNow()),
  };
}
