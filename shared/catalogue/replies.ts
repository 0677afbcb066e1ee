import { z } from 'zod';
import type { Catalogue, CatalogueProduct } from './catalogue.ts';
import { UNITS, type Menu } from './product.ts';

export const currency = z.object({ code: z.string(), locale: z.string() }).meta({ id: 'Currency' });
export const unit = z.enum(UNITS).describe('What the price is for.');

const product = z.object({
  id: z.string(),
  name: z.string(),
  group: z.string(),
  groupId: z.string().describe('Stays the same when the group is renamed.'),
  description: z.string(),
  allergens: z.array(z.string()),
  image: z.string().optional(),
  unit,
  priceCents: z.int().describe('In the currency’s minor unit, with tax.'),
  soldOut: z.boolean(),
});

const override = z.object({
  shopId: z.string(),
  priceCents: z.int().optional(),
  soldOut: z.boolean().optional(),
});

const catalogueProduct = product.extend({ overrides: z.array(override) });

export const productReply = z.toZod<CatalogueProduct>()(catalogueProduct).meta({ id: 'Product' });

export const savedProductReply = catalogueProduct
  .extend({ revision: z.int().describe('Of the catalogue, with this change.') })
  .meta({ id: 'SavedProduct' });

const heading = {
  revision: z.int(),
  currency,
  groups: z.array(z.string()),
  groupNames: z.record(z.string(), z.string()).describe('By id. Emptied groups too.'),
};

export const catalogueReply = z
  .toZod<Catalogue>()(z.object({ ...heading, products: z.array(productReply) }))
  .meta({ id: 'Catalogue' });

export const menuReply = z
  .toZod<Menu>()(z.object({ shopId: z.string(), ...heading, products: z.array(product) }))
  .meta({ id: 'Menu' });
