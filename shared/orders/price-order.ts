import { z } from 'zod';
import {
  MAX_LINE_CHOICES,
  MAX_NOTE_LENGTH,
  MAX_ORDER_LINES,
  MAX_ORDER_NAME_LENGTH,
  MAX_PIECES,
  quantityRange,
} from '../catalogue/limits.ts';
import { UNITS, type Menu } from '../catalogue/product.ts';
import { idSchema } from '../core/id.ts';
import { msg, type Message } from '../core/message.ts';
import { fault } from '../core/parse.ts';
import { Refusal } from '../core/refusal.ts';
import { isBlank, textSchema } from '../core/text.ts';
import { choiceRefusal } from './choice-refusal.ts';
import { onSaleAt, type OnSale } from './on-sale.ts';
import type { Order } from './order.ts';
import { priceCart, type PricedCart, type PricedLine, type Purchase } from './price-cart.ts';
import { measureOf } from './pricing.ts';

const QUANTITY_MESSAGE = fault('A quantity is a whole number of pieces, or of grams, from 1.');
const PIECES_MESSAGE = fault('“pieces” is a whole number from 1 to {max}.', { max: MAX_PIECES });
const LINES_MESSAGE = fault('An order has 1 to {max} lines.', { max: MAX_ORDER_LINES });
const CHOICES_MESSAGE = fault('“choiceIds” is a list of at most {max} ids.', {
  max: MAX_LINE_CHOICES,
});

/** On one line, since it goes on a ticket. */
const customersText = (label: Message, limit: number): z.ZodString =>
  textSchema(label, limit).overwrite((text) => (isBlank(text) ? '' : text.replace(/\s+/g, ' ')));

const lineSchema = z.object({
  productId: idSchema,
  quantity: z
    .int(QUANTITY_MESSAGE)
    .min(1, QUANTITY_MESSAGE)
    .describe('Pieces, grams, or hundredths of a pound.'),
  pieces: z
    .int(PIECES_MESSAGE)
    .min(1, PIECES_MESSAGE)
    .max(MAX_PIECES, PIECES_MESSAGE)
    .optional()
    .describe('Of a product with a `pieceWeight`. `quantity` is then this many times that.'),
  choiceIds: z
    .array(idSchema, CHOICES_MESSAGE)
    .max(MAX_LINE_CHOICES, CHOICES_MESSAGE)
    .optional()
    .describe('All of them: defaults are not filled in.'),
  note: customersText(msg('The note'), MAX_NOTE_LENGTH).optional(),
  shown: z
    .object({
      priceCents: z.int(),
      unit: z.enum(UNITS),
      currency: z.string().max(3),
      totalCents: z.int().optional(),
    })
    .optional()
    .describe('What the customer saw. The order is refused if that is no longer so.'),
});

export const newOrderSchema = z.object({
  lines: z
    .array(lineSchema, LINES_MESSAGE)
    .min(1, LINES_MESSAGE)
    .max(MAX_ORDER_LINES, LINES_MESSAGE),
  name: customersText(msg('The name'), MAX_ORDER_NAME_LENGTH).optional(),
  shown: z
    .object({ totalCents: z.int(), taxCents: z.int().optional() })
    .optional()
    .describe('What the customer saw of the whole order.'),
  placeBy: z.iso
    .datetime(fault('“placeBy” is an instant in UTC, such as 2026-03-02T09:00:08Z.'))
    .optional()
    .describe('After this instant, by the server’s clock, the order is refused instead of placed.'),
});

export type NewOrder = z.output<typeof newOrderSchema>;
export type PricedOrder = Omit<PricedCart, 'lines'> & Pick<Order, 'lines' | 'name'>;
type NewLine = NewOrder['lines'][number];

const priceChanged = (name: string): Refusal =>
  new Refusal('price-changed', msg('The price of {name} has changed.', { name }));

function quantityFault({ product, quantity, pieces }: Purchase): Message | undefined {
  const { name, unit, pieceWeight } = product;
  if (pieces && (!pieceWeight || unit === 'each'))
    return msg('{name} has no weight for a piece, so send only its quantity.', { name });
  if (pieces && pieceWeight && quantity !== pieces * pieceWeight) {
    const values = { name, quantity: pieces * pieceWeight };
    return msg('For that many pieces of {name}, the quantity is {quantity}.', values);
  }
  const { min, max } = quantityRange(unit);
  if (quantity >= min && quantity <= max) return undefined;
  const values = { name, min, max };
  return {
    pieces: msg('At most {max} of {name} can be ordered.', values),
    grams: msg('{name} is sold by weight: order {min} to {max} grams.', values),
    pounds: msg('{name} is sold by weight: order {min} to {max} hundredths of a pound.', values),
  }[measureOf(unit)];
}

function purchaseOf(menu: Menu, onSale: OnSale, line: NewLine, daysAhead: number): Purchase {
  const { productId, shown, pieces, quantity } = line;
  const name = menu.products.find(({ id }) => id === productId)?.name;
  if (name === undefined) throw new Refusal('product-not-found');
  const product = onSale.products.find(({ id }) => id === productId);
  if (!product)
    throw new Refusal('outside-hours', msg('{name} is not sold at this time.', { name }));
  if (product.soldOut) throw new Refusal('sold-out', msg('{name} is sold out.', { name }));
  const { noticeDays: days = 0 } = product;
  if (days > daysAhead) {
    const reason = msg(
      '{days, plural, one {{name} has to be ordered # day ahead.} other {{name} has to be ordered # days ahead.}}',
      { name, days },
    );
    throw new Refusal('needs-notice', reason);
  }

  // Before the quantity is judged, which was right by the measure that the customer saw.
  const isMeasuredAsShown =
    shown?.unit === product.unit && (!pieces || quantity === pieces * (product.pieceWeight ?? 0));
  if (shown && !isMeasuredAsShown) throw priceChanged(name);

  const refusal = choiceRefusal(product, onSale.optionSets, line.choiceIds);
  if (refusal) throw refusal;
  const purchase = { ...line, product };
  const reason = quantityFault(purchase);
  if (reason) throw new Refusal('invalid-input', reason);
  return purchase;
}

function isAsShown(line: PricedLine, currency: string, shown: NewLine['shown']): boolean {
  if (!shown) return true;
  if (shown.currency !== currency) return false;
  if (shown.totalCents !== undefined)
    return shown.priceCents === line.priceCents && shown.totalCents === line.totalCents;
  // A caller that knows nothing of offers shows the usual price, and its customer pays less.
  return shown.priceCents === line.priceCents || shown.priceCents === line.usualPriceCents;
}

/**
 * Refuses an order that cannot be had as it was asked for and shown, and prices any other. It is
 * picked up at `pickupAt`, which is `daysAhead` trading days from today.
 */
export function priceOrder(
  menu: Menu,
  order: NewOrder,
  orderId: string,
  pickupAt: number,
  daysAhead = 0,
): PricedOrder {
  const onSale = onSaleAt(menu, pickupAt);
  const purchases = order.lines.map((line) => purchaseOf(menu, onSale, line, daysAhead));
  const priced = priceCart(purchases, onSale);

  const changed = priced.lines.find(
    (line, at) => !isAsShown(line, menu.currency.code, order.lines[at]?.shown),
  );
  if (changed) throw priceChanged(changed.name);
  const { totalCents, taxCents = priced.taxCents } = order.shown ?? priced;
  if (totalCents !== priced.totalCents || taxCents !== priced.taxCents)
    throw new Refusal('price-changed', msg('The total or its tax has changed.'));

  const lines = priced.lines.map((line, at) => ({ id: `${orderId}-${at + 1}`, ...line }));
  return { ...priced, lines, ...(order.name && { name: order.name }) };
}
