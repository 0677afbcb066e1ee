import { z } from 'zod';
import type { Ffmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { runProgram } from '#server/platform/runtime/programs/run-program.ts';
import { readOnly } from '../ffmpeg.ts';
import { CHECK_TIME_LIMIT_MS, VIDEO_LONG_SIDE, VIDEO_SHORT_SIDE } from '../limits.ts';
import { refuse } from '../refusals.ts';

const HDR_TRANSFERS = ['smpte2084', 'arib-std-b67'];
const INTERLACED_ORDERS = ['tt', 'bb', 'tb', 'bt'];
// What Samsung specifies for its full-HD sets. ffprobe writes level 4.2 as 42.
const MAX_H264_LEVEL = 42;
const MAX_BIT_RATE = 20_000_000;

const streamSchema = z.object({
  color_transfer: z.string().default(''),
  avg_frame_rate: z.string().default('0/0'),
  codec_name: z.string().default(''),
  level: z.number().default(0),
  width: z.number().default(0),
  height: z.number().default(0),
  field_order: z.string().default(''),
});

const sideDataSchema = z.object({ rotation: z.number().default(0) });

const reportSchema = z.object({
  streams: z
    .array(streamSchema.extend({ side_data_list: z.array(sideDataSchema).default([]) }))
    .default([]),
  format: z.object({
    duration: z.coerce.number().default(0),
    bit_rate: z.coerce.number().default(0),
  }),
});

export interface Probe {
  isHdr: boolean;
  /** A computer's browser copes, where a TV may stutter or show nothing. */
  isHardOnTvs: boolean;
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
  const entries = `stream=${Object.keys(streamSchema.shape).join()}:stream_side_data=rotation:format=duration,bit_rate`;
  const printed = await runProgram(
    ffprobe,
    [...readOnly(path), '-select_streams', 'V:0', '-show_entries', entries, '-of', 'json'],
    { timeLimitMs: CHECK_TIME_LIMIT_MS, signal },
  );
  const { streams, format } = reportSchema.parse(JSON.parse(printed));
  const [picture] = streams;
  if (!picture) throw refuse('sound-only');

  const [frames = 0, seconds = 0] = picture.avg_frame_rate.split('/').map(Number);
  const { width, height } = picture;
  return {
    isHdr: HDR_TRANSFERS.includes(picture.color_transfer),
    isHardOnTvs:
      picture.side_data_list.some(({ rotation }) => rotation !== 0) ||
      INTERLACED_ORDERS.includes(picture.field_order) ||
      Math.max(width, height) > VIDEO_LONG_SIDE ||
      Math.min(width, height) > VIDEO_SHORT_SIDE ||
      (picture.codec_name === 'h264' && picture.level > MAX_H264_LEVEL) ||
      format.bit_rate > MAX_BIT_RATE,
    frameRate: seconds > 0 ? frames / seconds : 0,
    durationMs: Math.round(format.duration * 1000),
  };
}
