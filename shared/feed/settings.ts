import { z } from 'zod';
import { nameSchema } from '../core/name.ts';
import { timeZoneSchema } from '../schedule/time-zone.ts';

export const newFeedSchema = z.object({
  name: nameSchema('feed'),
  /** The main feed's, when absent. */
  timeZone: timeZoneSchema.optional(),
});

export const feedSettingsSchema = newFeedSchema
  .extend({ isPublic: z.boolean() })
  .partial()
  .strict();

export type NewFeed = z.output<typeof newFeedSchema>;
export type FeedSettings = z.output<typeof feedSettingsSchema>;
