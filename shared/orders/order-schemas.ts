import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { fault } from '../core/parse.ts';
import { MAX_CANCELLATIONS_SHOWN } from './order-rules.ts';
import { ORDER_STATUSES } from './order.ts';

const MAX_PAGE = 500;
const LIMIT_MESSAGE = fault('The limit is a whole number from 1 to {max}.', { max: MAX_PAGE });
const CURSOR_MESSAGE = fault('The cursor must be the “next” of an earlier reply.');
const WEIGHT_MESSAGE = fault(
  'A weight is a whole number of grams, or of hundredths of a pound, from 1.',
);
const statuses = ORDER_STATUSES.join(', ');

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
      .enum(
        ORDER_STATUSES,
        fault('“from” is the status that you saw: one of {statuses}.', { statuses }),
      )
      .describe('The status that the caller last saw.'),
    status: z.enum(ORDER_STATUSES, fault('The status must be one of {statuses}.', { statuses })),
  })
  .refine(({ from, status }) => from !== status, fault('The new status must differ from the old.'));

const IDS_MESSAGE = fault('Name 1 to {max} orders.', { max: MAX_CANCELLATIONS_SHOWN });

export const seenCancellationsSchema = z.object({
  orderIds: z
    .array(idSchema, IDS_MESSAGE)
    .min(1, IDS_MESSAGE)
    .max(MAX_CANCELLATIONS_SHOWN, IDS_MESSAGE),
});

const weight = z.int(WEIGHT_MESSAGE).min(1, WEIGHT_MESSAGE).nullable();

export const weighingSchema = z.object({
  weighed: weight.describe('In the line’s unit of quantity. Null returns it to the estimate.'),
  from: weight.optional().describe('The `weighed` that the caller last saw, or null for none.'),
});

export type Weighing = z.output<typeof weighingSchema>;
export type OrderQuery = z.output<typeof orderQuerySchema>;
export type OrderMove = z.output<typeof orderMoveSchema>;
