import { ProgramFailure } from '#server/platform/runtime/programs/run-program.ts';
import { Refusal, type RefusalCode } from '#shared/core/refusal.ts';
import { MAX_IMAGE_PIXELS, MEGABYTE } from '#shared/media/rules.ts';
import { HOLD_MS, MAX_JOBS_PER_BUSINESS } from './limits.ts';

const EXPORT = 'Please export it as an H.264 MP4.';

const CAUSES = {
  empty: ['unsupported-media', 'This file is empty.'],
  'damaged-picture': [
    'unsupported-media',
    'This picture is damaged or incomplete. Please save or export it again.',
  ],
  'too-many-pixels': [
    'too-large',
    `This picture is over ${MAX_IMAGE_PIXELS / 1e6} megapixels. Please save it at a smaller size.`,
  ],
  'long-animation': [
    'too-large',
    'This animation is too long for its size. Please shorten it, or upload it as a video.',
  ],
  'picture-needs-ffmpeg': [
    'unsupported-media',
    'This server cannot read this kind of picture without ffmpeg. Please save it as a JPEG or GIF.',
  ],
  'sound-only': ['unsupported-media', 'This file has no picture: it is sound only.'],
  'damaged-video': [
    'unsupported-media',
    'This video is damaged or cut short. Please copy or export it again.',
  ],
  'video-needs-ffmpeg': [
    'unsupported-media',
    `Screens cannot play this kind of video, and this server has no ffmpeg to convert it. ${EXPORT}`,
  ],
  'unknown-without-ffmpeg': [
    'unsupported-media',
    `This file is not a picture or a video that this server can read without ffmpeg. ${EXPORT}`,
  ],
  installing: [
    'unavailable',
    'The server is still installing the converter that this file needs. Please try again in a few minutes.',
  ],
  'too-slow': ['too-large', 'This file takes too long to prepare. Please use a smaller one.'],
  'too-long': ['too-large', `This video is too long to convert. ${EXPORT}`],
  unconvertible: ['unsupported-media', `This video could not be converted. ${EXPORT}`],
  'own-queue-full': [
    'too-many-requests',
    `${MAX_JOBS_PER_BUSINESS} of your videos are waiting to be converted. Please try again when one is ready.`,
  ],
  'queue-full': [
    'too-many-requests',
    'Too many videos are waiting to be converted. Please try again in a few minutes.',
  ],
} as const satisfies Record<string, readonly [RefusalCode, string]>;

type Cause = keyof typeof CAUSES;

export function refuse(cause: Cause): Refusal {
  const [code, message] = CAUSES[cause];
  return new Refusal(code, message);
}

/** For a `catch`: a program that failed is the file's fault, and any other error is not. */
export function blameFile(cause: Cause): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ProgramFailure)) throw error;
    throw Object.assign(refuse(error.isOutOfTime ? 'too-slow' : cause), { cause: error });
  };
}

export function storageFull(quotaBytes: number): Refusal {
  return new Refusal(
    'storage-full',
    `This file does not fit in your ${quotaBytes / MEGABYTE} MB of storage. Remove some items to make room. ` +
      `An upload that was never saved counts for ${HOLD_MS / 60_000} minutes.`,
  );
}
