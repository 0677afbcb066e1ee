import { z } from 'zod';
import { currency, unit } from '../catalogue/replies.ts';
import { instantReply } from '../core/replies.ts';
import { ORDER_STATUSES, type Order } from './order.ts';

const orderLine = z.object({
  id: z.string(),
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
