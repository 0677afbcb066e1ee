import { z } from 'zod';
import type { Ffmpeg } from '../../platform/programs/find-ffmpeg.ts';
import { runProgram } from '../../platform/programs/run-program.ts';
import { readOnly } from '../ffmpeg.ts';
import { CHECK_TIME_LIMIT_MS } from '../limits.ts';
import { refuse } from '../refusals.ts';

const HDR_TRANSFERS = ['smpte2084', 'arib-std-b67'];

const streamSchema = z.object({
  color_transfer: z.string().default(''),
  avg_frame_rate: z.string().default('0/0'),
});

const reportSchema = z.object({
  streams: z.array(streamSchema).default([]),
  format: z.object({ duration: z.coerce.number().optional() }),
});

export interface Probe {
  isHdr: boolean;
  /** Zero when the header does not say, as is the duration. */
  frameRate: number;
  durationMs: number;
}

/** What a video's header says of its picture. */
export async function probeVideo(
  { ffprobe }: Ffmpeg,
  path: string,
  signal?: AbortSignal,
): Promise<Probe> {
  const entries = `stream=${Object.keys(streamSchema.shape).join()}:format=duration`;
  const printed = await runProgram(
    ffprobe,
    [...readOnly(path), '-select_streams', 'V:0', '-show_entries', entries, '-of', 'json'],
    { timeLimitMs: CHECK_TIME_LIMIT_MS, signal },
  );
  const { streams, format } = reportSchema.parse(JSON.parse(printed));
  const [picture] = streams;
  if (!picture) throw refuse('sound-only');

  const [frames = 0, seconds = 0] = picture.avg_frame_rate.split('/').map(Number);
  return {
    isHdr: HDR_TRANSFERS.includes(picture.color_transfer),
    frameRate: seconds > 0 ? frames / seconds : 0,
    durationMs: Math.round((format.duration ?? 0) * 1000),
  };
}
