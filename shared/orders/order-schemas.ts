import { z } from 'zod';
import { currency, unit } from '../catalogue/product.ts';
import { idSchema } from '../core/id.ts';
import { instantReply } from '../core/replies.ts';
import { ORDER_STATUSES, type Order } from './order.ts';

const MAX_PAGE = 500;
const LIMIT_MESSAGE = `The limit is a whole number from 1 to ${MAX_PAGE}.`;
const CURSOR_MESSAGE = 'The cursor must be the “next” of an earlier reply.';
const STATUSES = ORDER_STATUSES.join(', ');

export const orderQuerySchema = z.object({
  shopId: idSchema.optional(),
  limit: z.coerce
    .number(LIMIT_MESSAGE)
    .int(LIMIT_MESSAGE)
    .min(1, LIMIT_MESSAGE)
    .max(MAX_PAGE, LIMIT_MESSAGE)
    .default(100),
  cursor: z
    .string(CURSOR_MESSAGE)
    .regex(/^\d{1,15}\.[\w-]{1,64}$/, CURSOR_MESSAGE)
    .optional()
    .describe('The `next` of the page before.'),
});

export const orderLookupSchema = z.object({
  key: idSchema.describe('The `Idempotency-Key` with which the order was sent.'),
});

export const orderMoveSchema = z
  .object({
    from: z
      .enum(ORDER_STATUSES, `“from” is the status that you saw: one of ${STATUSES}.`)
      .describe('The status that the caller last saw.'),
    status: z.enum(ORDER_STATUSES, `The status must be one of ${STATUSES}.`),
  })
  .refine(({ from, status }) => from !== status, 'The new status must differ from the old.');

export type OrderQuery = z.output<typeof orderQuerySchema>;
export type OrderMove = z.output<typeof orderMoveSchema>;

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

export const orderPageReply = z.object({
  orders: z.array(orderReply),
  next: z.string().nullable().describe('The cursor for older orders, if there are any.'),
});

export const orderLookupReply = z.object({
  order: orderReply.nullable().describe('Null if none has been placed with that key so far.'),
});

export const movedOrderReply = orderReply
  .extend({ wasAlready: z.boolean().describe('Another request had given it this status.') })
  .meta({ id: 'MovedOrder' });
