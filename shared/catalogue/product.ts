// The player may import only types from here, since it does not load Zod.
import { z } from 'zod';
import { scheduleSchema } from '../schedule/schedule.ts';
import { offerReply } from './offer.ts';
import { optionSetReply, soldOptionSet } from './option-set.ts';
import { allergenFields, override, secondNames } from './reply-parts.ts';
import { TAX_RATES, taxReply } from './tax.ts';

/** What a price is for. A quantity counts pieces, grams, or for `lb` hundredths of a pound. */
export const UNITS = ['each', 'kg', '100g', 'lb'] as const;

export const currency = z.object({ code: z.string(), locale: z.string() }).meta({ id: 'Currency' });
export const unit = z.enum(UNITS).describe('What the price is for.');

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
  ...allergenFields,
  image: z.string().optional(),
  unit,
  priceCents: z.int().describe('In the currency’s minor unit, with tax unless the shop adds it.'),
  pieceWeight: z.int().optional().describe('Of one piece, roughly, in the unit of quantity.'),
  noticeDays: z
    .int()
    .optional()
    .describe('It can be picked up only this many days ahead, or more.'),
  taxRate: z.enum(TAX_RATES).optional().describe('Standard, when absent.'),
  optionSetIds: z.array(z.string()).optional(),
  surcharges: z
    .record(z.string(), z.int())
    .optional()
    .describe('By the id of a choice, in place of its own `priceCents`.'),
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
      .record(z.string(), secondNames)
      .optional()
      .describe('Second names, by the group’s id and then by language.'),
    groupHours: z
      .record(z.string(), scheduleSchema)
      .optional()
      .describe('By the group’s id: when it is sold. A group with none is always sold.'),
    products: z.array(soldProduct),
    optionSets: z.array(soldOptionSet).optional(),
    offers: z.array(offerReply).optional(),
    tax: taxReply.optional(),
    timeZone: z.string().optional().describe('The shop’s. Present if there are offers or hours.'),
    zoneOffsets: z.string().optional().describe('For displays: that zone’s, written as a feed’s.'),
  })
  .meta({ id: 'Menu' });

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
  .omit({ shopId: true, tax: true, timeZone: true, zoneOffsets: true })
  .extend({ products: z.array(productReply), optionSets: z.array(optionSetReply).optional() })
  .meta({ id: 'Catalogue' });

export type Unit = (typeof UNITS)[number];
/** A product as one shop sells it. */
export type Product = z.output<typeof soldProduct>;
/** What one shop sells, in the order in which it is shown. */
export type Menu = z.output<typeof menuReply>;
