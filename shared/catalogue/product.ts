// The player may import only types from here, since it does not load Zod.
import { z } from 'zod';
import { ALLERGENS } from './allergens.ts';

/** What a price is for. A quantity counts pieces for `each`, and grams for the others. */
export const UNITS = ['each', 'kg', '100g'] as const;

export const currency = z.object({ code: z.string(), locale: z.string() }).meta({ id: 'Currency' });
export const unit = z.enum(UNITS).describe('What the price is for.');

const allergenCode = z.enum([
  ...ALLERGENS,
  ...ALLERGENS.map((allergen) => `may-contain-${allergen}` as const),
]);

const soldProduct = z.object({
  id: z.string(),
  name: z.string(),
  group: z.string(),
  groupId: z.string().describe('Stays the same when the group is renamed.'),
  description: z.string(),
  translations: z
    .record(z.string(), z.object({ name: z.string(), description: z.string() }).partial())
    .optional()
    .describe('Second texts, by language.'),
  allergens: z.array(z.string()).describe('As they were written.'),
  allergenCodes: z
    .array(allergenCode.nullable())
    .optional()
    .describe('One for each of `allergens`: null unless it is standard. Absent if none is.'),
  image: z.string().optional(),
  unit,
  priceCents: z.int().describe('In the currency’s minor unit, with tax.'),
  soldOut: z.boolean(),
});

export const menuReply = z
  .object({
    shopId: z.string(),
    revision: z.int(),
    currency,
    groups: z.array(z.string()).describe('In the order in which they are shown. None is empty.'),
    groupNames: z.record(z.string(), z.string()).describe('By id. Emptied groups too.'),
    groupTranslations: z
      .record(z.string(), z.record(z.string(), z.object({ name: z.string() }).partial()))
      .optional()
      .describe('Second names, by the group’s id and then by language.'),
    products: z.array(soldProduct),
  })
  .meta({ id: 'Menu' });

const override = z.object({
  shopId: z.string(),
  priceCents: z.int().optional(),
  soldOut: z.boolean().optional(),
});

export const productReply = soldProduct
  .extend({ overrides: z.array(override).describe('Where a shop differs, in order of its id.') })
  .meta({ id: 'Product' });

export const revisionReply = z.object({
  revision: z.int().describe('Of the catalogue, with this change.'),
});

export const savedProductReply = productReply
  .extend(revisionReply.shape)
  .meta({ id: 'SavedProduct' });

export const catalogueReply = menuReply
  .omit({ shopId: true })
  .extend({ products: z.array(productReply) })
  .meta({ id: 'Catalogue' });

export type Unit = (typeof UNITS)[number];
/** A product as one shop sells it. */
export type Product = z.output<typeof soldProduct>;
/** What one shop sells, in the order in which it is shown. */
export type Menu = z.output<typeof menuReply>;
