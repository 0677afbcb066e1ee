import { MEGABYTE } from '#shared/media/rules.ts';

const STEP_PERCENT = 5;
const SMALLEST_STEP_BYTES = 8 * MEGABYTE;

/** Hears of bytes as they are dealt with. Throwing stops the work. */
export type Advance = (bytes: number) => void;
export type Progress = (label: string, totalBytes: number) => Advance;

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${Math.round(bytes / MEGABYTE)} MB`;
}

/** Whole lines, which read as well in a cron job's log as in a terminal. */
export function createProgress(print: (line: string) => void, signal?: AbortSignal): Progress {
  return (label, totalBytes) => {
    signal?.throwIfAborted();
    print(`${label}...`);
    const step = Math.max(SMALLEST_STEP_BYTES, (totalBytes * STEP_PERCENT) / 100);
    let done = 0;

    return (bytes) => {
      signal?.throwIfAborted();
      const stepsBefore = Math.floor(done / step);
      done += bytes;
      if (Math.floor(done / step) === stepsBefore) return;
      // A backup's total is an estimate, which uploads may overtake.
      const percent = Math.min(100, Math.floor((100 * done) / totalBytes));
      print(`  ${percent}% (${describeSize(done)})`);
    };
  };
}
