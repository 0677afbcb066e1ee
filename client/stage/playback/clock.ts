/** The time by which a player runs. */
export interface Clock {
  /** Epoch milliseconds. Between corrections it runs steadily, whatever the device's date does. */
  now: () => number;
  /** Reports each jump of `now`, after it. Returns a function that stops listening. */
  onCorrection: (listener: (byMs: number) => void) => () => void;
}

/** The device's date at the time of the call, carried on by its monotonic clock. */
export function createDeviceClock(): Clock {
  const origin = Date.now() - performance.now();
  return {
    now: () => Math.round(origin + performance.now()),
    onCorrection: () => () => undefined,
  };
}
