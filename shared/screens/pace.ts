// How often a display turns to its server. The benchmark's screens keep to the same.

/** Round trips in one reading of the server's clock. */
export const CLOCK_SAMPLES = 5;
export const CLOCK_INTERVAL_MS = 600_000;
/** The least time between two reports. */
export const REPORT_GAP_MS = 1000;
/** How often it fetches its page again, in which it would find a new build. */
export const RENEW_MS = 3_600_000;

export interface ClockReply {
  /** In epoch milliseconds. */
  now: number;
  /** Work that can wait is put off by a random part of this. */
  spreadMs: number;
}

/** Three seconds for each full hundred, so that a server gets about 33 such requests a second. */
export const spreadMsFor = (displays: number): number => Math.floor(displays / 100) * 3000;
