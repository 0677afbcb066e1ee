import { z } from 'zod';
import { MAX_GROUPS } from '../catalogue/limits.ts';
import { idSchema } from '../core/id.ts';
import { msg, type Message } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { textSchema, withLineLimit } from '../core/text.ts';
import { webAddressSchema } from '../core/web-address.ts';
import {
  MAX_BODY_LENGTH,
  MAX_BODY_LINES,
  MAX_DURATION_SECONDS,
  MAX_SLIDESHOW_IMAGES,
  MAX_TITLE_LENGTH,
  MAX_TITLE_LINES,
  MIN_DURATION_SECONDS,
} from './limits.ts';
import { BOARD_STYLES, MAX_BOARD_SCREENS } from './menu/styles.ts';
import { defaultTheme, THEME_IDS } from './themes.ts';

const DURATION_MESSAGE = fault(
  'The duration must be a whole number from {least} to {most} seconds.',
  { least: MIN_DURATION_SECONDS, most: MAX_DURATION_SECONDS },
);

const SCREENS_MESSAGE = fault('The number of screens must be a whole number from 1 to {most}.', {
  most: MAX_BOARD_SCREENS,
});

const NO_IMAGES = fault('Please choose at least one image.');
const OFFER_MISSING = fault('Please choose the offer to show.');
const FEED_MISSING = fault('Please choose the feed to include');

export const titleSchema = (missing?: Message): z.ZodString =>
  withLineLimit(
    textSchema(msg('The title'), MAX_TITLE_LENGTH, missing),
    msg('The title'),
    MAX_TITLE_LINES,
  );

export const bodySchema = (missing?: Message): z.ZodString =>
  withLineLimit(
    textSchema(msg('The message'), MAX_BODY_LENGTH, missing),
    msg('The message'),
    MAX_BODY_LINES,
  );

const sourceIdSchema = (missing: Message): z.ZodString =>
  z.string(fault(missing)).min(1, fault(missing)).max(64).describe('From `POST /api/sources`.');

/** What a descriptor builds its schema from. It cannot import Zod, since the player loads it. */
export const SCHEMA_PARTS = {
  // Naming all of `z` would put every one of its languages into the app's bundle.
  z: { array: z.array, boolean: z.boolean, int: z.int, object: z.object, url: z.url },
  choice: <const Values extends readonly string[]>(
    values: Values,
    wrong: Message,
  ): z.ZodEnum<{ [Value in Values[number]]: Value }> => z.enum(values, fault(wrong)),
  text: textSchema,
  title: titleSchema,
  body: bodySchema,
  file: (missing: Message): z.ZodString => z.string(fault(missing)).min(1, fault(missing)).max(200),
  webAddress: webAddressSchema,
  images: (file: (missing: Message) => z.ZodString): z.ZodArray<z.ZodString> =>
    z
      .array(file(msg('Each image must be the address of an upload.')), NO_IMAGES)
      .min(1, NO_IMAGES)
      .max(
        MAX_SLIDESHOW_IMAGES,
        fault('A slideshow can have at most {limit} images.', { limit: MAX_SLIDESHOW_IMAGES }),
      ),
  fit: z
    .enum(['fit', 'fill'], fault('The fit must be fit or fill.'))
    .default('fit')
    .describe(
      '`fit` shows all of a picture; `fill` covers the screen and crops what is left over.',
    ),
  durationSeconds: z
    .int(DURATION_MESSAGE)
    .min(MIN_DURATION_SECONDS, DURATION_MESSAGE)
    .max(MAX_DURATION_SECONDS, DURATION_MESSAGE)
    .optional(),
  theme: z
    .enum(THEME_IDS, fault('The theme must be {themes}.', { themes: THEME_IDS.join(', ') }))
    .default(defaultTheme(false)),
  productId: idSchema
    .optional()
    .describe('The item is off air wherever this product is sold out, and once it is removed.'),
  showsOrderingCode: z
    .boolean()
    .optional()
    .describe(
      'The QR code for phone orders, where they are on. When absent, boards and offer slides have it. Other items also need a `productId`.',
    ),
  offerId: z
    .string(OFFER_MISSING)
    .min(1, OFFER_MISSING)
    .max(64, OFFER_MISSING)
    .describe('The item is on air only where and while this offer runs, and can be bought.'),
  source: {
    untitled: msg('Please enter a title.'),
    calendar: sourceIdSchema(msg('Please choose a calendar, or connect its address.')),
    news: sourceIdSchema(msg('Please choose a news feed, or connect its address.')),
  },
  agendaFace: z
    .enum(['list', 'room'], fault('The face must be list or room.'))
    .default('list')
    .describe('The coming entries, or whether a meeting room is free.'),
  feedId: z
    .string(FEED_MISSING)
    .min(1, FEED_MISSING)
    .max(64, FEED_MISSING)
    .describe('The feed whose items play in this item’s place.'),
  groups: z
    .array(
      nameSchema(msg('Please give the group a name.')),
      fault('The groups must be a list of names.'),
    )
    .max(MAX_GROUPS, fault('A board can show at most {limit} groups.', { limit: MAX_GROUPS }))
    .default([])
    .describe('By name. With none, the board shows every group.'),
  board: {
    style: z
      .enum(BOARD_STYLES, fault('The style must be list, compact or photos.'))
      .optional()
      .describe('`list` when absent.'),
    screens: z
      .int(SCREENS_MESSAGE)
      .min(1, SCREENS_MESSAGE)
      .max(MAX_BOARD_SCREENS, SCREENS_MESSAGE)
      .optional()
      .describe('Its pages are counted for a wall of this many screens. One when absent.'),
  },
};

export type SchemaParts = typeof SCHEMA_PARTS;
