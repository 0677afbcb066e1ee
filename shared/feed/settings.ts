import { z } from 'zod';
import { msg } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { timeZoneSchema } from '../schedule/time-zone.ts';

export const newFeedSchema = z.object({
  name: nameSchema(msg('Please give the feed a name.')),
  /** The main feed's, when absent. */
  timeZone: timeZoneSchema.optional(),
});

export const feedSettingsSchema = newFeedSchema
  .extend({ isPublic: z.boolean() })
  .partial()
  .strict();

export type NewFeed = z.output<typeof newFeedSchema>;
export type FeedSettings = z.output<typeof feedSettingsSchema>;
