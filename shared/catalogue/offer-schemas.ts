import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { endSchema, scheduleSchema } from '../schedule/schedule.ts';
import { priceCents } from './catalogue-schemas.ts';
import { MAX_OFFER_COUNT, MAX_PRODUCTS } from './limits.ts';

const PRODUCTS_MISSING = fault('Please choose at least one product.');
const SHOPS_MISSING = fault('Please choose at least one shop.');
const PERCENT_MESSAGE = fault(
  'The percentage must be more than 0 and at most 100, with up to two decimals.',
);
const COUNT_MESSAGE = fault('The number of pieces must be a whole number from 2 to {most}.', {
  most: MAX_OFFER_COUNT,
});

const ids = (missing: string): z.ZodArray<z.ZodString> =>
  z
    .array(idSchema, missing)
    .min(1, missing)
    .max(MAX_PRODUCTS)
    .overwrite((given) => [...new Set(given)]);

const { scheduleType, scheduledDate, scheduledTime, scheduledEndTime, weekdays, typedEnd } =
  scheduleSchema.shape;

/** Null removes a field. */
export const offerChangesSchema = z
  .strictObject({
    name: nameSchema().nullable(),
    productIds: ids(PRODUCTS_MISSING),
    priceCents: priceCents.nullable().describe('For one unit, or for `count` pieces.'),
    percentOff: z
      .number(PERCENT_MESSAGE)
      .gt(0, PERCENT_MESSAGE)
      .max(100, PERCENT_MESSAGE)
      .refine((percent) => Number(percent.toFixed(2)) === percent, PERCENT_MESSAGE)
      .nullable(),
    count: z
      .int(COUNT_MESSAGE)
      .min(2, COUNT_MESSAGE)
      .max(MAX_OFFER_COUNT, COUNT_MESSAGE)
      .nullable(),
    shopIds: ids(SHOPS_MISSING).nullable().describe('Without it, every shop, also later ones.'),
    isPaused: z.boolean(),
    scheduleType: scheduleType.unwrap(),
    scheduledDate: scheduledDate.nullable(),
    scheduledTime: scheduledTime.nullable(),
    scheduledEndTime: scheduledEndTime.nullable(),
    weekdays: weekdays.nullable(),
    typedEnd: typedEnd.nullable(),
    expiresAt: endSchema.nullable(),
  })
  .partial();

const expected = z
  .strictObject({ currency: z.string() })
  .optional()
  .describe('What the sender last saw. If it differs now, nothing is saved.');

export const offerPatchSchema = offerChangesSchema.extend({ expected });
export const newOfferSchema = offerPatchSchema.extend({
  id: idSchema.optional().describe('Made by the server when absent.'),
  productIds: ids(PRODUCTS_MISSING),
});

export type OfferChanges = z.output<typeof offerChangesSchema>;
