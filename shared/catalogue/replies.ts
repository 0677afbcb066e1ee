import { z } from 'zod';
import { menuReply, soldProduct } from './product.ts';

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
