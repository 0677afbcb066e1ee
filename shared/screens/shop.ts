import { z } from 'zod';
import { nameSchema } from '../core/name.ts';
import { timeSchema } from '../schedule/schedule.ts';
import { timeZoneSchema } from '../schedule/time-zone.ts';
import { msg } from '../core/message.ts';

const MAX_PERIODS = 28;

const openingPeriodSchema = z.object({
  /** From 1 (Monday) to 7 (Sunday). */
  weekday: z.int().min(1).max(7),
  opens: timeSchema,
  /** At or before `opens`, it falls on the next day. */
  closes: timeSchema,
});

const openingHoursSchema = z
  .array(openingPeriodSchema)
  .min(1, 'Please choose at least one day on which the shop is open.')
  .max(MAX_PERIODS, `A week can have at most ${MAX_PERIODS} opening periods.`)
  .nullable();

export const newShopSchema = z.object({
  name: nameSchema(msg('Please give the shop a name.')),
  timeZone: timeZoneSchema.nullish().describe('Null to follow the business’s, as a new shop does.'),
  openingHours: openingHoursSchema.optional(),
});

export const shopChangesSchema = newShopSchema.partial().strict();

export type OpeningPeriod = z.output<typeof openingPeriodSchema>;

export const shopReply = z
  .object({
    id: z.string(),
    name: z.string(),
    timeZone: z.string(),
    hasOwnTimeZone: z.boolean().optional().describe('If absent: whether the business’s differs.'),
    openingHours: openingHoursSchema.describe('Null if it never closes.'),
  })
  .meta({ id: 'Shop' });

export type Shop = z.output<typeof shopReply>;
