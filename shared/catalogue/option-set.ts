// The player may import only types from here, since it does not load Zod.
import { z } from 'zod';
import { allergenFields, override, secondNames } from './reply-parts.ts';

const soldChoice = z.object({
  id: z.string(),
  name: z.string(),
  translations: secondNames.optional(),
  priceCents: z.int().describe('The surcharge, for each unit of the product’s price.'),
  isDefault: z.boolean().optional(),
  ...allergenFields,
  soldOut: z.boolean(),
});

export const soldOptionSet = z.object({
  id: z.string(),
  name: z.string(),
  translations: secondNames.optional(),
  min: z.int(),
  max: z.int(),
  hasPriceColumns: z.literal(false).optional().describe('Absent unless it was switched off.'),
  choices: z.array(soldChoice),
});

const overrides = z.array(override.pick({ shopId: true, soldOut: true }));

export const optionSetReply = soldOptionSet
  .extend({
    version: z.int().describe('Rises with each edit of the set. A sold-out mark is none.'),
    choices: z.array(soldChoice.extend({ overrides })),
  })
  .meta({ id: 'OptionSet' });

/** A choice as one shop sells it. */
export type Choice = z.output<typeof soldChoice>;
/** A set of choices as one shop sells it. */
export type OptionSet = z.output<typeof soldOptionSet>;
export type CatalogueOptionSet = z.output<typeof optionSetReply>;
export type CatalogueChoice = CatalogueOptionSet['choices'][number];
