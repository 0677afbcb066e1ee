import { MAX_UPLOAD_MS, MIN_UPLOAD_MS } from './limits.ts';

/** About 33 uploads a second to one server process. */
const MS_PER_DISPLAY = 30;

export function uploadIntervalMs(displays: number): number {
  return Math.min(Math.max(displays * MS_PER_DISPLAY, MIN_UPLOAD_MS), MAX_UPLOAD_MS);
}
