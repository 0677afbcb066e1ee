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

/** The longer side, so that a page of any shape is sharp at full HD either way up. */
export const PAGE_SIDE = 1920;
export const PAGE_TIME_LIMIT_MS = 30_000;
export const DOCUMENT_TIME_LIMIT_MS = 5 * 60_000;
export const PDF_MEMORY_MB = 512;
export const PRESENTATION_TIME_LIMIT_MS = 2 * 60_000;
export const PRESENTATION_MEMORY_MB = 1536;
export const DOCUMENTS_AT_ONCE = 3;

/** Of each kind. */
export const MAX_JOBS_PER_BUSINESS = 10;
export const MAX_JOBS = 100;
export const MAX_ATTEMPTS = 3;
export const LEASE_MS = 10_000;

/** After this, what is still being written or removed was cut short by a crash. */
export const HALF_WRITTEN_MS = 60 * 60_000;
/** How long the library says why an upload failed, if no item does. */
export const FAILURE_KEPT_MS = 24 * 60 * 60_000;

/** Five full slideshows. */
export const UPLOAD_RATE = { name: 'upload', attempts: 1000, perSeconds: 15 * 60 };

/** Of resumable uploads, for a business on one server. */
export const MAX_UNFINISHED = 20;
export const UNFINISHED_KEPT_MS = 24 * 60 * 60_000;
/** An unfinished upload that has been sent nothing for this long gives way to a new one. */
export const STALLED_MS = 5 * 60_000;

/** From this size, a crowd takes turns at a file and reads it from a copy on disk. */
export const LARGE_FILE_BYTES = 4 * MEGABYTE;
/** More readers than this are a crowd. Fewer never wait, and cause no writes to the disk. */
export const FEW_READERS = 8;
/** Of all businesses. It holds the largest upload whole. */
export const SHARED_MEMORY_BYTES = 104 * MEGABYTE;
export const DISK_COPIES_BYTES = 2048 * MEGABYTE;
/** Copies leave this much beyond the disk's reserve, which is room for two of the largest uploads. */
export const ROOM_LEFT_MB = 1024;
/** What was read of a file is dropped when nobody has asked for it for this long. */
export const UNREAD_KEPT_MS = 10 * 60_000;

export const TURNS_PER_BUSINESS = 32;
/** A download that takes longer goes on, but no longer keeps another waiting. */
export const TURN_MS = 30_000;
