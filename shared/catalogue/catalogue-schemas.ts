import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { textSchema } from '../core/text.ts';
import { scheduleSchema, timeSchema } from '../schedule/schedule.ts';
import {
  MAX_ALLERGEN_LENGTH,
  MAX_ALLERGENS,
  MAX_DESCRIPTION_LENGTH,
  MAX_GROUPS,
  MAX_NOTICE_DAYS,
  MAX_PRICE_CENTS,
} from './limits.ts';
import { UNITS } from './product.ts';
import { TAX_RATES } from './tax.ts';

const PRICE_MESSAGE = fault('A price is a whole number of cents, or other minor units, from 0.');
const CURRENCY_MESSAGE = fault('The currency must be an ISO code, such as EUR.');
const LOCALE_MESSAGE = fault('The locale must be a language tag, such as en-GB.');
const NOTICE_MESSAGE = fault('Days of notice are a whole number from 1 to {max}.', {
  max: MAX_NOTICE_DAYS,
});

export const priceCents = z
  .int(PRICE_MESSAGE)
  .min(0, PRICE_MESSAGE)
  .max(MAX_PRICE_CENTS, fault('That price is too high.'));
export const soldOut = z.boolean(fault('soldOut must be true or false.'));

export const groupSchema = nameSchema(msg('Please give the group a name.'));

const description = textSchema(msg('The description'), MAX_DESCRIPTION_LENGTH);
const secondName = nameSchema().nullable();

/** Only the server knows which languages there are, and it checks them. */
const byLanguage = <Texts extends z.ZodType>(
  texts: Texts,
): z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodNullable<Texts>>> =>
  z
    .record(z.string(), texts.nullable())
    .nullable()
    .describe('Second texts, by language. One that is left out stays. Null or a blank removes.');

export const secondNamesSchema = byLanguage(z.strictObject({ name: secondName }));

export const allergensSchema = z
  .array(textSchema(msg('An allergen'), MAX_ALLERGEN_LENGTH, msg('An allergen needs a name.')))
  .max(
    MAX_ALLERGENS,
    fault('A product can list at most {limit} allergens.', { limit: MAX_ALLERGENS }),
  );

const productSchema = z.object({
  name: nameSchema(msg('Please give the product a name.')),
  group: groupSchema,
  priceCents,
  unit: z.enum(UNITS, fault('The unit must be each, kg, 100g or lb.')),
  pieceWeight: z
    .int(fault('pieceWeight is a whole number of grams, or of hundredths of a pound.'))
    .nullable()
    .describe('Lets weighed goods be ordered by the piece. Null removes it.'),
  noticeDays: z
    .int(NOTICE_MESSAGE)
    .min(1, NOTICE_MESSAGE)
    .max(MAX_NOTICE_DAYS, NOTICE_MESSAGE)
    .nullable()
    .describe('It is then sold only by phone, this many days ahead or more. Null removes it.'),
  taxRate: z.enum(TAX_RATES, fault('The tax rate must be standard, reduced or none.')),
  optionSetIds: z
    .array(idSchema)
    .refine((ids) => new Set(ids).size === ids.length, fault('A product can have a set only once.'))
    .nullable()
    .describe('In the order in which customers are asked.'),
  surcharges: z
    .record(idSchema, priceCents.nullable())
    .nullable()
    .describe('By the id of a choice. One that is left out stays. Null returns to the set’s.'),
  description,
  translations: byLanguage(
    z.strictObject({ name: secondName, description: description.nullable() }).partial(),
  ),
  allergens: allergensSchema,
  /** The address of an upload. Null removes the picture. */
  image: z.string().min(1).max(200).nullable(),
  /** For every shop, whatever each had said. */
  soldOut,
});

export const productChangesSchema = productSchema.partial().strict();
export const newProductSchema = productChangesSchema.extend(
  productSchema.pick({ name: true, group: true, priceCents: true }).shape,
);

const expected = z
  .strictObject({
    currency: z.string(),
    unit: z.enum(UNITS),
    allergens: z.array(z.string()).max(MAX_ALLERGENS),
    optionSetIds: z.array(z.string()),
  })
  .partial()
  .optional()
  .describe('What the sender last saw. If one differs now, nothing is saved.');

export const productPatchSchema = productChangesSchema.extend({ expected });
export const shopTermsSchema = z
  .strictObject({
    priceCents: priceCents.nullable().optional().describe('Null returns to the catalogue’s.'),
    isLeftOut: z
      .boolean(fault('isLeftOut must be true or false.'))
      .optional()
      .describe('The shop does not sell it.'),
    expected,
  })
  .refine((terms) => terms.priceCents !== undefined || terms.isLeftOut !== undefined, {
    error: PRICE_MESSAGE,
    path: ['priceCents'],
  });
export const soldOutSchema = z.strictObject({ soldOut });

function isLocale(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

export const currencySchema = z.object({
  code: z
    .string(CURRENCY_MESSAGE)
    .refine((code) => Intl.supportedValuesOf('currency').includes(code), CURRENCY_MESSAGE),
  locale: z.string(LOCALE_MESSAGE).max(35, LOCALE_MESSAGE).refine(isLocale, LOCALE_MESSAGE),
});

export const catalogueChangesSchema = z.strictObject({
  currency: currencySchema.optional(),
  /** Allows a currency with fewer decimals to round the prices that it cannot hold. */
  roundPrices: z.boolean(fault('roundPrices must be true or false.')).optional(),
  /** Those named come first, in this order. */
  groups: z.array(groupSchema).max(MAX_GROUPS).optional(),
});

/** With no `beforeId`, the product goes last in its group. */
export const moveProductSchema = z.strictObject({ beforeId: idSchema.optional() });
export const renameGroupSchema = z.strictObject({
  from: groupSchema,
  to: groupSchema,
  translations: secondNamesSchema.optional(),
});

const hours = z
  .strictObject({
    scheduleType: z.literal('daily', fault('A group’s hours are always daily.')).optional(),
    scheduledTime: timeSchema,
    ...scheduleSchema.pick({ scheduledEndTime: true, weekdays: true }).shape,
  })
  .nullable();

export const groupHoursSchema = z.strictObject({
  group: groupSchema,
  hours: hours.describe('By each shop’s own clock. Null sells the group at all times.'),
  expected: z
    .strictObject({ hours })
    .optional()
    .describe('What the sender last saw. If it differs now, nothing is saved.'),
});

export type GroupHoursChange = z.output<typeof groupHoursSchema>;
export type Expected = z.output<typeof expected>;
export type GroupTranslations = z.output<typeof renameGroupSchema>['translations'];
export type NewProduct = z.output<typeof newProductSchema>;
export type ProductChanges = z.output<typeof productChangesSchema>;
