import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { nameSchema } from '../core/name.ts';
import { textSchema } from '../core/text.ts';
import {
  MAX_ALLERGEN_LENGTH,
  MAX_ALLERGENS,
  MAX_DESCRIPTION_LENGTH,
  MAX_GROUPS,
  MAX_PRICE_CENTS,
} from './limits.ts';
import { UNITS } from './product.ts';
import { msg } from '../core/message.ts';

const PRICE_MESSAGE = 'A price is a whole number of cents, or other minor units, from 0.';
const CURRENCY_MESSAGE = 'The currency must be an ISO code, such as EUR.';
const LOCALE_MESSAGE = 'The locale must be a language tag, such as en-GB.';

const priceCents = z
  .int(PRICE_MESSAGE)
  .min(0, PRICE_MESSAGE)
  .max(MAX_PRICE_CENTS, 'That price is too high.');
const soldOut = z.boolean('soldOut must be true or false.');

export const groupSchema = nameSchema(msg('Please give the group a name.'));

const productSchema = z.object({
  name: nameSchema(msg('Please give the product a name.')),
  group: groupSchema,
  priceCents,
  unit: z.enum(UNITS, 'The unit must be each, kg or 100g.'),
  description: textSchema(msg('The description'), MAX_DESCRIPTION_LENGTH),
  allergens: z
    .array(textSchema(msg('An allergen'), MAX_ALLERGEN_LENGTH, msg('An allergen needs a name.')))
    .max(MAX_ALLERGENS, `A product can list at most ${MAX_ALLERGENS} allergens.`),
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
  })
  .partial()
  .optional()
  .describe('What the sender last saw. If one differs now, nothing is saved.');

export const productPatchSchema = productChangesSchema.extend({ expected });
/** Null returns the shop to the catalogue's price. */
export const shopPriceSchema = z.strictObject({ priceCents: priceCents.nullable(), expected });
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
  roundPrices: z.boolean('roundPrices must be true or false.').optional(),
  /** Those named come first, in this order. */
  groups: z.array(groupSchema).max(MAX_GROUPS).optional(),
});

/** With no `beforeId`, the product goes last in its group. */
export const moveProductSchema = z.strictObject({ beforeId: idSchema.optional() });
export const renameGroupSchema = z.strictObject({ from: groupSchema, to: groupSchema });

export type Expected = z.output<typeof expected>;
export type NewProduct = z.output<typeof newProductSchema>;
export type ProductChanges = z.output<typeof productChangesSchema>;
