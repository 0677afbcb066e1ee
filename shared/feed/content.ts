import { z } from 'zod';
import { idSchema } from '../protocol/id.ts';
import { nameSchema } from '../screens/name.ts';
import { MAX_GROUPS } from '../shop/limits.ts';
import { textSchema, withLineLimit } from '../text.ts';
import {
  MAX_BODY_LENGTH,
  MAX_BODY_LINES,
  MAX_TITLE_LINES,
  MAX_DURATION_SECONDS,
  MAX_TITLE_LENGTH,
  MIN_DURATION_SECONDS,
} from './limits.ts';
import { CONTENT_MESSAGES } from './messages.ts';
import { THEME_IDS } from './themes.ts';

const { announcementIncomplete, videoMissing, videoTitleMissing, startMissing, weekdaysMissing } =
  CONTENT_MESSAGES;

const DURATION_MESSAGE = `The duration must be a whole number from ${MIN_DURATION_SECONDS} to ${MAX_DURATION_SECONDS} seconds.`;
const TYPED_END_MESSAGE = 'typedEnd is written as YYYY-MM-DDTHH:mm, such as 2027-03-14T17:00.';

export const titleSchema = (missingMessage: string): z.ZodString =>
  withLineLimit(
    textSchema('The title', MAX_TITLE_LENGTH, missingMessage),
    'The title',
    MAX_TITLE_LINES,
  );

export const bodySchema = (missingMessage?: string): z.ZodString =>
  withLineLimit(
    textSchema('The message', MAX_BODY_LENGTH, missingMessage),
    'The message',
    MAX_BODY_LINES,
  );

const mediaUrl = (missingMessage: string): z.ZodString =>
  z.string(missingMessage).min(1, missingMessage).max(200);

export const timeSchema = z.iso.time({
  precision: -1,
  error: 'Times are written as HH:mm, such as 09:30.',
});

const durationSeconds = z
  .int(DURATION_MESSAGE)
  .min(MIN_DURATION_SECONDS, DURATION_MESSAGE)
  .max(MAX_DURATION_SECONDS, DURATION_MESSAGE)
  .optional();

const scheduleSchema = z.object({
  scheduleType: z
    .enum(['now', 'later', 'daily'], 'The schedule must be now, later or daily.')
    .default('now'),
  /** The first day, for `later` and optionally for `daily`. */
  scheduledDate: z.iso.date('Dates are written as YYYY-MM-DD, such as 2027-03-14.').optional(),
  scheduledTime: timeSchema.optional(),
  /** For `daily`. Midnight when absent; at or before the start time, it falls on the next day. */
  scheduledEndTime: timeSchema.optional(),
  /** For `daily`, from 1 (Monday) to 7 (Sunday). Every day when absent. */
  weekdays: z.array(z.int().min(1).max(7)).min(1, weekdaysMissing).max(7).optional(),
  // Two ways of typing an end can give one instant, as can any time that daylight saving skips.
  typedEnd: z.iso
    .datetime({ local: true, precision: -1, error: TYPED_END_MESSAGE })
    // Zod's `local` also lets a Z through.
    .refine((text) => /^[12].*\d$/.test(text), TYPED_END_MESSAGE)
    .optional()
    .describe('How the form shows `expiresAt`, while the two agree. It ends nothing itself.'),
});

const theme = z
  .enum(THEME_IDS, `The theme must be ${THEME_IDS.join(', ')}.`)
  .default('professional');

const productId = idSchema
  .optional()
  .describe('The item is off air wherever this product is sold out, and once it is removed.');

const announcementSchema = z.object({
  type: z.literal('announcement'),
  title: titleSchema(announcementIncomplete),
  body: bodySchema(announcementIncomplete),
  backgroundImage: mediaUrl(announcementIncomplete),
  theme,
  durationSeconds,
  productId,
  ...scheduleSchema.shape,
});

const videoSchema = z.object({
  type: z.literal('video'),
  videoFile: mediaUrl(videoMissing),
  title: titleSchema(videoTitleMissing),
  description: textSchema('The description', MAX_BODY_LENGTH).default(''),
  thumbnail: mediaUrl('The thumbnail must be the address of an upload.').optional(),
  productId,
  ...scheduleSchema.shape,
});

/** Finished artwork, shown with nothing over it. */
const imageSchema = z.object({
  type: z.literal('image'),
  imageFile: mediaUrl(CONTENT_MESSAGES.imageMissing),
  title: titleSchema(CONTENT_MESSAGES.imageTitleMissing),
  /** `fit` shows all of the picture; `fill` covers the screen and crops what is left over. */
  fit: z.enum(['fit', 'fill'], 'The fit must be fit or fill.').default('fit'),
  durationSeconds,
  productId,
  ...scheduleSchema.shape,
});

/** Draws products from the catalogue, as the screen's own shop sells them. */
const menuBoardSchema = z.object({
  type: z.literal('menu'),
  title: titleSchema(CONTENT_MESSAGES.boardTitleMissing),
  groups: z
    .array(nameSchema('group'), 'The groups must be a list of names.')
    .max(MAX_GROUPS, `A board can show at most ${MAX_GROUPS} groups.`)
    .default([])
    .describe('By name. With none, the board shows every group.'),
  theme,
  durationSeconds: durationSeconds.describe('For each page.'),
  ...scheduleSchema.shape,
});

export const contentSchema = z
  .discriminatedUnion(
    'type',
    [announcementSchema, videoSchema, imageSchema, menuBoardSchema],
    'The content must be an announcement, a video, an image or a menu.',
  )
  .superRefine((content, context) => {
    if (content.scheduleType !== 'later') return;
    if (!content.scheduledDate) {
      context.addIssue({ code: 'custom', path: ['scheduledDate'], message: startMissing });
    }
    // An announcement falls back to the default time; a video must name its own.
    if (!content.scheduledTime && content.type === 'video') {
      context.addIssue({ code: 'custom', path: ['scheduledTime'], message: startMissing });
    }
  });

export type Schedule = z.output<typeof scheduleSchema>;
export type Announcement = z.output<typeof announcementSchema>;
export type Video = z.output<typeof videoSchema>;
export type Image = z.output<typeof imageSchema>;
export type MenuBoard = z.output<typeof menuBoardSchema>;
export type Content = z.output<typeof contentSchema>;
