// What products, groups and choices have in common.
import { z } from 'zod';
import { ALLERGENS } from './allergens.ts';

const allergenCode = z.enum([
  ...ALLERGENS,
  ...ALLERGENS.map((allergen) => `may-contain-${allergen}` as const),
]);

export const allergenFields = {
  allergens: z.array(z.string()).describe('As they were written.'),
  allergenCodes: z
    .array(allergenCode.nullable())
    .optional()
    .describe('One for each of `allergens`: null unless it is standard. Absent if none is.'),
};

/** By language. */
export const secondNames = z.record(z.string(), z.object({ name: z.string() }).partial());

export const override = z.object({
  shopId: z.string(),
  priceCents: z.int().optional(),
  soldOut: z.boolean().optional(),
  isLeftOut: z.boolean().optional().describe('The shop does not sell it.'),
});
