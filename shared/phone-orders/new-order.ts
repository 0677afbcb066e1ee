import { z } from 'zod';
import { MAX_ORDER_NAME_LENGTH } from '../catalogue/limits.ts';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { fault, refuseAs } from '../core/parse.ts';
import { textSchema } from '../core/text.ts';
import { newOrderSchema } from '../orders/price-order.ts';
import { isEmail, isPhoneNumber } from './contact.ts';

const PHONE_MESSAGE = fault('That does not look like a phone number.');
const NAME_MISSING = msg('Please give a name for the order.');

export const slotsQuerySchema = z.object({
  date: z.iso
    .date(fault('Dates are written as YYYY-MM-DD, such as 2027-03-14.'))
    .optional()
    .describe('A trading day of the shop. Today, when absent.'),
});

export const newPhoneOrderSchema = newOrderSchema.extend({
  name: textSchema(msg('The name'), MAX_ORDER_NAME_LENGTH, NAME_MISSING).overwrite((name) =>
    name.replace(/\s+/g, ' '),
  ),
  pickupAt: z.iso
    .datetime({
      offset: true,
      error: fault('“pickupAt” is a slot’s “at”, such as 2027-03-14T17:00:00Z.'),
    })
    .nullish()
    .describe('A slot’s `at`. Without it, the order is for as soon as possible.'),
  phone: z
    .string(PHONE_MESSAGE)
    .trim()
    .refine((text) => !text || isPhoneNumber(text), PHONE_MESSAGE)
    .nullish()
    .describe('Staff are shown it as it was typed.'),
  email: z
    .string()
    .trim()
    .refine((text) => !text || isEmail(text), refuseAs('invalid-email'))
    .nullish()
    .describe('For a confirmation and a “ready” mail. Not kept if there is no mail server.'),
  locale: z.string().max(35).optional().describe('Of that mail. By default, `Accept-Language`.'),
  advertId: idSchema
    .optional()
    .catch(undefined)
    .describe('The item whose code began the order, or `poster`. Anything else is ignored.'),
});

export type NewPhoneOrder = z.output<typeof newPhoneOrderSchema>;
