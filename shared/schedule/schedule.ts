import { z } from 'zod';
import { msg } from '../core/message.ts';
import { fault } from '../core/parse.ts';

export const WEEKDAYS_MISSING = msg('Please choose at least one day.');
const TYPED_END_MESSAGE = fault(
  'typedEnd is written as YYYY-MM-DDTHH:mm, such as 2027-03-14T17:00.',
);

export const timeSchema = z.iso.time({
  precision: -1,
  error: fault('Times are written as HH:mm, such as 09:30.'),
});

export const endSchema = z.iso
  .datetime({
    offset: true,
    error: fault('The end must be an instant such as 2027-03-14T17:00:00Z.'),
  })
  .refine((text) => /^[12]/.test(text), fault('The end must be between the years 1000 and 2999.'))
  .transform((text) => new Date(text).toISOString());

export const scheduleSchema = z.object({
  scheduleType: z
    .enum(['now', 'later', 'daily'], fault('The schedule must be now, later or daily.'))
    .default('now'),
  /** The first day, for `later` and optionally for `daily`. */
  scheduledDate: z.iso
    .date(fault('Dates are written as YYYY-MM-DD, such as 2027-03-14.'))
    .optional(),
  scheduledTime: timeSchema.optional(),
  /** For `daily`. Midnight when absent; at or before the start time, it falls on the next day. */
  scheduledEndTime: timeSchema.optional(),
  /** For `daily`, from 1 (Monday) to 7 (Sunday). Every day when absent. */
  weekdays: z.array(z.int().min(1).max(7)).min(1, fault(WEEKDAYS_MISSING)).max(7).optional(),
  // Two ways of typing an end can give one instant, as can any time that daylight saving skips.
  typedEnd: z.iso
    .datetime({ local: true, precision: -1, error: TYPED_END_MESSAGE })
    // Zod's `local` also lets a Z through.
    .refine((text) => /^[12].*\d$/.test(text), TYPED_END_MESSAGE)
    .optional()
    .describe('How the form shows `expiresAt`, while the two agree. It ends nothing itself.'),
});

export type Schedule = z.output<typeof scheduleSchema>;
