import { z } from 'zod';
import { instantReply } from '../protocol/replies.ts';
import type { Catalogue, CatalogueProduct } from './catalogue.ts';
import { ORDER_STATUSES, type Order } from './order.ts';
import { UNITS, type Menu } from './product.ts';

export const currency = z.object({ code: z.string(), locale: z.string() }).meta({ id: 'Currency' });
const unit = z.enum(UNITS).describe('What the price is for.');

const product = z.object({
  id: z.string(),
  name: z.string(),
  group: z.string(),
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

const heading = { revision: z.int(), currency, groups: z.array(z.string()) };

export const catalogueReply = z
  .toZod<Catalogue>()(z.object({ ...heading, products: z.array(productReply) }))
  .meta({ id: 'Catalogue' });

export const menuReply = z
  .toZod<Menu>()(z.object({ shopId: z.string(), ...heading, products: z.array(product) }))
  .meta({ id: 'Menu' });

const orderLine = z.object({
  productId: z.string(),
  name: z.string(),
  unit,
  quantity: z.int().describe('Pieces, or grams.'),
  priceCents: z.int(),
  totalCents: z.int(),
});

export const orderReply = z
  .toZod<Order>()(
    z.object({
      id: z.string(),
      shopId: z.string(),
      day: z.string().describe('The shop’s own date when it was placed.'),
      number: z.int().describe('From 1, for each shop and each of its days.'),
      status: z.enum(ORDER_STATUSES),
      movedFrom: z.enum(ORDER_STATUSES).optional().describe('Its status before the last move.'),
      lines: z.array(orderLine),
      totalCents: z.int(),
      isEstimate: z.boolean().describe('Something in it is still to be weighed.'),
      currency,
      placedAt: instantReply,
      readyAt: instantReply.nullable(),
    }),
  )
  .meta({ id: 'Order' });
