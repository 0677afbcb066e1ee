/** The time by which a player runs. */
export interface Clock {
  /** Epoch milliseconds. Between corrections it runs steadily, whatever the device's date does. */
  now: () => number;
  /** Reports each jump of `now`, after it. Returns a function that stops listening. */
  onCorrection: (listener: (byMs: number) => void) => () => void;
}
