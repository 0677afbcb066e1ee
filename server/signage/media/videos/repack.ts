import { z } from 'zod';
import { ProgramFailure } from '#server/platform/runtime/programs/run-program.ts';
import { runWorker } from '../run-worker.ts';

const repackedSchema = z.union([
  z.object({ verdict: z.literal('playable'), contentType: z.string(), durationMs: z.number() }),
  z.object({ verdict: z.enum(['unplayable', 'unknown', 'sound-only', 'damaged-video']) }),
]);

export type Repacked = z.output<typeof repackedSchema>;

/** Judges a video without ffmpeg. One that is playable is written to `to`, with no metadata. */
export async function repackVideo(from: string, to: string): Promise<Repacked> {
  try {
    const printed = await runWorker('repack-video', [from, to]);
    return repackedSchema.parse(JSON.parse(printed.split('\n').at(-1) ?? ''));
  } catch (error) {
    // What this reader trips over, ffmpeg may still make sense of.
    if (error instanceof ProgramFailure) return { verdict: 'unplayable' };
    throw error;
  }
}
