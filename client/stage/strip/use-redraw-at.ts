import { useEffect, useReducer } from 'react';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Clock } from '../playback/clock.ts';

/** Draws the component again when the clock reaches `at`, and whenever it is corrected. */
export function useRedrawAt(clock: Clock, at: number): void {
  const [count, redraw] = useReducer((before: number) => before + 1, 0);
  useEffect(() => clock.onCorrection(() => redraw()), [clock]);
  useEffect(() => {
    if (at === Infinity) return undefined;
    const timer = setTimeout(redraw, Math.min(Math.ceil(at - clock.now()), MINUTE_MS));
    return () => clearTimeout(timer);
  }, [clock, at, count]);
}
