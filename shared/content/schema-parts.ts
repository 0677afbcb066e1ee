import { z } from 'zod';
import { MAX_GROUPS } from '../catalogue/limits.ts';
import { idSchema } from '../core/id.ts';
import { nameSchema } from '../core/name.ts';
import { textSchema, withLineLimit } from '../core/text.ts';
import {
  MAX_BODY_LENGTH,
  MAX_BODY_LINES,
  MAX_DURATION_SECONDS,
  MAX_TITLE_LENGTH,
  MAX_TITLE_LINES,
  MIN_DURATION_SECONDS,
} from './limits.ts';
import { THEME_IDS } from './themes.ts';
import { msg, type Message } from '../core/message.ts';
import { fault } from '../core/parse.ts';

const DURATION_MESSAGE = `The duration must be a whole number from ${MIN_DURATION_SECONDS} to ${MAX_DURATION_SECONDS} seconds.`;

export const titleSchema = (missing: Message): z.ZodString =>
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

/** What a descriptor builds its schema from. It cannot import Zod, since the player loads it. */
export const SCHEMA_PARTS = {
  // Naming all of `z` would put every one of its languages into the app's bundle.
  z: { array: z.array, boolean: z.boolean, enum: z.enum, int: z.int, object: z.object, url: z.url },
  text: textSchema,
  title: titleSchema,
  body: bodySchema,
  file: (missing: Message): z.ZodString => z.string(fault(missing)).min(1, fault(missing)).max(200),
  durationSeconds: z
    .int(DURATION_MESSAGE)
    .min(MIN_DURATION_SECONDS, DURATION_MESSAGE)
    .max(MAX_DURATION_SECONDS, DURATION_MESSAGE)
    .optional(),
  theme: z.enum(THEME_IDS, `The theme must be ${THEME_IDS.join(', ')}.`).default('professional'),
  productId: idSchema
    .optional()
    .describe('The item is off air wherever this product is sold out, and once it is removed.'),
  groups: z
    .array(nameSchema(msg('Please give the group a name.')), 'The groups must be a list of names.')
    .max(MAX_GROUPS, `A board can show at most ${MAX_GROUPS} groups.`)
    .default([])
    .describe('By name. With none, the board shows every group.'),
};

export type SchemaParts = typeof SCHEMA_PARTS;
