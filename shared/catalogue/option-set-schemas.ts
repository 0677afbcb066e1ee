import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { allergensSchema, priceCents, secondNamesSchema, soldOut } from './catalogue-schemas.ts';
import { MAX_CHOICES_IN_SET, MAX_PRODUCTS } from './limits.ts';

const limit = MAX_CHOICES_IN_SET;
const MIN_MESSAGE = fault('The minimum must be a whole number from 0 to {limit}.', { limit });
const MAX_MESSAGE = fault('The maximum must be a whole number from 1 to {limit}.', { limit });

const choiceSchema = z
  .strictObject({
    id: idSchema.describe('Of a choice that the set has. Without it, one is found by its name.'),
    name: nameSchema(msg('Please give each choice a name.')),
    translations: secondNamesSchema,
    priceCents: priceCents.describe('The surcharge. For a new choice, 0 when left out.'),
    isDefault: z.boolean(),
    allergens: allergensSchema,
    soldOut: soldOut.describe('For every shop, whatever each had said.'),
  })
  .partial();

const setSchema = z.strictObject({
  name: nameSchema(msg('Please give the set a name.')),
  translations: secondNamesSchema.optional(),
  min: z.int(MIN_MESSAGE).min(0, MIN_MESSAGE).max(limit, MIN_MESSAGE),
  max: z.int(MAX_MESSAGE).min(1, MAX_MESSAGE).max(limit, MAX_MESSAGE),
  hasPriceColumns: z
    .boolean(fault('hasPriceColumns must be true or false.'))
    .optional()
    .describe('False keeps the set from being taken for a product’s sizes.'),
  choices: z
    .array(choiceSchema)
    .min(1, fault('A set needs at least one choice.'))
    .max(limit, fault('A set can have at most {limit} choices.', { limit }))
    .describe('All of them, in order. Each keeps the fields that are left out.'),
});

export const newOptionSetSchema = setSchema;
export const optionSetChangesSchema = setSchema.partial();
export const optionSetPatchSchema = optionSetChangesSchema.extend({
  expected: z
    .strictObject({ version: z.int() })
    .optional()
    .describe('What the sender last saw. If the set has changed since, nothing is saved.'),
});

const productIds = z.array(idSchema).max(MAX_PRODUCTS).optional();

export const setUsersSchema = z.strictObject({
  add: productIds,
  remove: productIds,
  isFirst: z.boolean().optional().describe('Those in `add` ask for it before their other sets.'),
});

export type ChoiceChanges = z.output<typeof choiceSchema>;
export type NewOptionSet = z.output<typeof newOptionSetSchema>;
export type OptionSetChanges = z.output<typeof optionSetChangesSchema>;
export type SetUsers = z.output<typeof setUsersSchema>;
