import { MEGABYTE } from '#shared/media/rules.ts';

export const MAX_PICTURE_SIDE = 3840;
export const LOGO_SIDE = 960;
export const THUMBNAIL_SIDE = 480;
/** Of all frames together. */
export const MAX_ANIMATION_PIXELS = 400_000_000;

/** Full HD either way up, which every TV decodes and a small server encodes in reasonable time. */
export const VIDEO_LONG_SIDE = 1920;
export const VIDEO_SHORT_SIDE = 1080;

/** For each step that the sender of an upload waits for. */
export const CHECK_TIME_LIMIT_MS = 60_000;
export const CONVERSION_TIME_LIMIT_MS = 30 * 60_000;
export const MAX_CONVERTED_BYTES = 300 * MEGABYTE;

export const MAX_JOBS_PER_BUSINESS = 10;
export const MAX_JOBS = 100;
export const MAX_ATTEMPTS = 3;
export const LEASE_MS = 10_000;

/** How long a file is kept after its last use, while there is room for it. */
export const GRACE_MS = 24 * 60 * 60_000;
/** How long a new upload waits for its form to be saved, even when room is short. */
export const HOLD_MS = 15 * 60_000;
