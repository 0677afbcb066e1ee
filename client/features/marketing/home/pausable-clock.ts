import type { Clock } from '#shared/programme/clock.ts';

export interface PausableClock extends Clock {
  setPaused: (isPaused: boolean) => void;
}

/** Time that can stand still, and with it the player that runs by it. */
export function createPausableClock(readTime: () => number): PausableClock {
  const listeners = new Set<(byMs: number) => void>();
  let lostMs = 0;
  let pausedAt: number | undefined;

  const now = (): number => pausedAt ?? readTime() - lostMs;

  return {
    now,
    setPaused(isPaused) {
      const time = now();
      lostMs = readTime() - time;
      pausedAt = isPaused ? time : undefined;
      // Nothing has jumped, but the player's timer was set for a clock that ran differently.
      for (const listener of listeners) listener(0);
    },
    onCorrection(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
