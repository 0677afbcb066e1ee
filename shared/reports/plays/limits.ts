// Plain numbers, so that the player's build keeps only those that it uses.

/** Six weeks. Raw batches are kept this long, and older ones are refused. */
export const RETENTION_DAYS = 42;
/** How far ahead of the server's clock a batch may end. */
export const MAX_CLOCK_LEAD_MS = 300_000;

/** A player seals a batch once it covers two hours. */
export const SEAL_AFTER_MS = 7_200_000;
export const MAX_BATCH_MS = 10_800_000;
/** UTF-16 units of JSON. At three bytes each, this and one more play fit a 64 kB message. */
export const SEAL_AT_LENGTH = 16_000;
export const MAX_QUEUED_BATCHES = 500;

export const MIN_UPLOAD_MS = 15_000;
export const USUAL_UPLOAD_MS = 300_000;
export const MAX_UPLOAD_MS = 600_000;

/** What one screen may log for one day. Each is several times what a player can produce. */
export const DAILY_LIMITS = { entries: 100_000, items: 1000, runs: 2000, itemsInZones: 6000 };

/** A screen's batches are stored packed together, by the period in which they start. */
export const PACK_PERIOD_MS = 21_600_000;
/** A player fills one. Six zones of three-second items that never repeat would fill most. */
export const MAX_PACKS_IN_A_PERIOD = 60;

export const MAX_REPORT_DAYS = 366;

/** At most about 33 uploads a second to one server process, and half that in a steady state. */
const MS_PER_DISPLAY = 30;

export interface UploadPace {
  /** The usual wait. */
  nextUploadMs: number;
  /** The wait of a player that has shown a new item, or whose upload failed. */
  soonestUploadMs: number;
}

/** How long a player is told to wait between uploads. */
export function uploadPace(displays: number): UploadPace {
  const soonestMs = Math.max(displays * MS_PER_DISPLAY, MIN_UPLOAD_MS);
  return {
    nextUploadMs: Math.min(Math.max(2 * soonestMs, USUAL_UPLOAD_MS), MAX_UPLOAD_MS),
    soonestUploadMs: Math.min(soonestMs, MAX_UPLOAD_MS),
  };
}
