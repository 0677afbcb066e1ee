import type { Clock } from '#shared/programme/clock.ts';

/** The device's date at the time of the call, carried on by its monotonic clock. */
export function createDeviceClock(): Clock {
  const origin = Date.now() - performance.now();
  return {
    now: () => Math.round(origin + performance.now()),
    onCorrection: () => () => undefined,
  };
}
