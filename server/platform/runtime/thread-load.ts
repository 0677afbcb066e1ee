// A thread that is never idle makes every step of a request wait, however short each slice is.

/** Idle time for each millisecond of work, so that the thread is about 70% busy at most. */
const REST_FOR_A_MS = 0.4;
/** After a long stretch of work, a short rest is enough. */
const MOST_OWED_MS = 100;

let measured = performance.eventLoopUtilization();
let owedMs = 0;

/** How much longer the thread would have to be idle, to have rested after all that it has done. */
export function restOwedMs(): number {
  const now = performance.eventLoopUtilization();
  const moreMs = (now.active - measured.active) * REST_FOR_A_MS - (now.idle - measured.idle);
  measured = now;
  owedMs = Math.min(Math.max(owedMs + moreMs, 0), MOST_OWED_MS);
  return owedMs;
}
