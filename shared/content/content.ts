import { z } from 'zod';
import { MAX_GROUPS } from '../catalogue/limits.ts';
import { idSchema } from '../core/id.ts';
import { nameSchema } from '../core/name.ts';
import { textSchema, withLineLimit } from '../core/text.ts';
import { scheduleSchema } from '../schedule/schedule.ts';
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

const { announcementIncomplete, videoMissing, videoTitleMissing, startMissing } = CONTENT_MESSAGES;

const DURATION_MESSAGE = `The duration must be a whole number from ${MIN_DURATION_SECONDS} to ${MAX_DURATION_SECONDS} seconds.`;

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

const durationSeconds = z
  .int(DURATION_MESSAGE)
  .min(MIN_DURATION_SECONDS, DURATION_MESSAGE)
  .max(MAX_DURATION_SECONDS, DURATION_MESSAGE)
  .optional();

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

export type Announcement = z.output<typeof announcementSchema>;
export type Video = z.output<typeof videoSchema>;
export type Image = z.output<typeof imageSchema>;
export type MenuBoard = z.output<typeof menuBoardSchema>;
export type Content = z.output<typeof contentSchema>;
