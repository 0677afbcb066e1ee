import { z } from 'zod';
import { taxReply } from '../catalogue/tax.ts';
import { msg } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { phoneSettingsReply } from '../orders/phone-settings.ts';
import { timeSchema } from '../schedule/schedule.ts';
import { timeZoneSchema } from '../schedule/time-zone.ts';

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
  .min(1, fault('Please choose at least one day on which the shop is open.'))
  .max(MAX_PERIODS, fault('A week can have at most {most} opening periods.', { most: MAX_PERIODS }))
  .nullable();

const NOT_A_RATE = fault('A tax rate is a percentage from 0 to 100, with at most 4 decimals.');

const percentSchema = z
  .number(NOT_A_RATE)
  .min(0, NOT_A_RATE)
  .max(100, NOT_A_RATE)
  .refine((percent) => Number(percent.toFixed(4)) === percent, NOT_A_RATE);

export const taxSchema = taxReply
  .extend({ standardPercent: percentSchema, reducedPercent: percentSchema.optional() })
  .strict()
  .refine(({ standardPercent, reducedPercent = 0 }) => reducedPercent <= standardPercent, {
    error: fault('The reduced rate cannot be higher than the standard rate.'),
    path: ['reducedPercent'],
  });

/** The server adds the languages, since only it knows which there are. */
export const newShopSchema = z.object({
  name: nameSchema(msg('Please give the shop a name.')),
  timeZone: timeZoneSchema.nullish().describe('Null to follow the business’s, as a new shop does.'),
  openingHours: openingHoursSchema.optional(),
  tax: taxSchema.nullish().describe('Null for none, as a new shop has. Orders keep theirs.'),
});

export type OpeningPeriod = z.output<typeof openingPeriodSchema>;

export const shopReply = z
  .object({
    id: z.string(),
    name: z.string(),
    timeZone: z.string(),
    hasOwnTimeZone: z.boolean().optional().describe('If absent: whether the business’s differs.'),
    openingHours: openingHoursSchema.describe('Null if it never closes.'),
    language: z.string().nullable().describe('Null if it is the business’s.'),
    secondLanguage: z.string().nullable().describe('Null if it offers none.'),
    tax: taxReply.nullable().describe('Null if its orders show none.'),
    phoneOrders: phoneSettingsReply.nullable().describe('Null while they are off.'),
    orderingUrl: z.string().optional().describe('Where customers order, while they can.'),
  })
  .meta({ id: 'Shop' });

export type Shop = z.output<typeof shopReply>;

export type ShopLanguages = Pick<Shop, 'language' | 'secondLanguage'>;
