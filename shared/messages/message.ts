import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { fault } from '../core/parse.ts';
import { instantReply } from '../core/replies.ts';
import { textSchema } from '../core/text.ts';
import { MAX_SHOPS } from '../screens/limits.ts';
import { DEFAULT_MESSAGE_MINUTES, MAX_MESSAGE_LENGTH, MAX_MESSAGE_MINUTES } from './limits.ts';

const MINUTES_MESSAGE = fault('A message lasts from 1 to {most} minutes.', {
  most: MAX_MESSAGE_MINUTES,
});

export const newMessageSchema = z.strictObject({
  text: textSchema(msg('The message'), MAX_MESSAGE_LENGTH, msg('Please enter the message.'))
    .overwrite((text) => text.replace(/\s*[\n\t]\s*/g, ' '))
    .describe('One line. Line breaks become spaces.'),
  shopIds: z
    .array(idSchema)
    .min(1, fault('Please choose at least one shop.'))
    .max(MAX_SHOPS)
    .nullish()
    .describe('By default, every shop that its author works in.'),
  isPublic: z
    .boolean()
    .optional()
    .describe(
      'Whether displays on the public address show it. By default, if it is for every shop.',
    ),
  minutes: z
    .int(MINUTES_MESSAGE)
    .min(1, MINUTES_MESSAGE)
    .max(MAX_MESSAGE_MINUTES, MINUTES_MESSAGE)
    .nullish()
    .describe(`${DEFAULT_MESSAGE_MINUTES} by default.`),
});

export type NewMessage = z.output<typeof newMessageSchema>;

export const messageReply = z
  .object({
    id: z.string(),
    text: z.string(),
    shopIds: z.array(z.string()).nullable().describe('Null for every shop.'),
    isPublic: z.boolean().describe('Whether displays on the public address show it too.'),
    author: z.string().describe('The name of whoever wrote it, or of their API token.'),
    isLocked: z
      .boolean()
      .optional()
      .describe('It also shows in a shop where the caller does not work, so they cannot end it.'),
    startedAt: instantReply,
    expiresAt: instantReply,
  })
  .meta({ id: 'Message' });

/** `Message` is taken, by the words that the product itself says. */
export type StripMessage = z.output<typeof messageReply>;
