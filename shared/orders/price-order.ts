import { z } from 'zod';
import { MAX_GRAMS, MAX_ORDER_LINES, MAX_PIECES, MIN_GRAMS } from '../catalogue/limits.ts';
import { UNITS, type Menu, type Product } from '../catalogue/product.ts';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { fault } from '../core/parse.ts';
import { Refusal } from '../core/refusal.ts';
import type { Order, OrderLine } from './order.ts';
import { isWeighed, priceOf } from './pricing.ts';

const QUANTITY_MESSAGE = fault('A quantity is a whole number of pieces, or of grams, from 1.');
const LINES_MESSAGE = fault('An order has 1 to {max} lines.', { max: MAX_ORDER_LINES });

const lineSchema = z.object({
  productId: idSchema,
  quantity: z.int(QUANTITY_MESSAGE).min(1, QUANTITY_MESSAGE).describe('Pieces, or grams.'),
  shown: z
    .object({ priceCents: z.int(), unit: z.enum(UNITS), currency: z.string().max(3) })
    .optional()
    .describe('What the customer saw. The order is refused if that is no longer so.'),
});

export const newOrderSchema = z.object({
  lines: z
    .array(lineSchema, LINES_MESSAGE)
    .min(1, LINES_MESSAGE)
    .max(MAX_ORDER_LINES, LINES_MESSAGE),
  placeBy: z.iso
    .datetime(fault('“placeBy” is an instant in UTC, such as 2026-03-02T09:00:08Z.'))
    .optional()
    .describe('After this instant, by the server’s clock, the order is refused instead of placed.'),
});

export type NewOrder = z.output<typeof newOrderSchema>;
export type PricedOrder = Pick<Order, 'lines' | 'totalCents' | 'isEstimate' | 'currency'>;

function requireSellable({ name, unit }: Product, quantity: number): void {
  if (isWeighed(unit) && (quantity < MIN_GRAMS || quantity > MAX_GRAMS)) {
    const values = { name, min: MIN_GRAMS, max: MAX_GRAMS };
    throw new Refusal(
      'invalid-input',
      msg('{name} is sold by weight: order {min} to {max} grams.', values),
    );
  }
  if (!isWeighed(unit) && quantity > MAX_PIECES) {
    throw new Refusal(
      'invalid-input',
      msg('At most {max} of {name} can be ordered.', { max: MAX_PIECES, name }),
    );
  }
}

function priceLine(
  menu: Menu,
  { productId, quantity, shown }: NewOrder['lines'][number],
): Omit<OrderLine, 'id'> {
  const product = menu.products.find(({ id }) => id === productId);
  if (!product) throw new Refusal('product-not-found');
  const { name, unit, priceCents } = product;
  if (product.soldOut) throw new Refusal('sold-out', msg('{name} is sold out.', { name }));

  const isAsShown =
    shown?.priceCents === priceCents &&
    shown.unit === unit &&
    shown.currency === menu.currency.code;
  if (shown && !isAsShown)
    throw new Refusal('price-changed', msg('The price of {name} has changed.', { name }));

  requireSellable(product, quantity);
  return { productId, name, unit, quantity, priceCents, totalCents: priceOf(product, quantity) };
}

/** Each line is rounded by itself, so the total is the sum of what the customer reads. */
export function priceOrder(menu: Menu, order: NewOrder, orderId: string): PricedOrder {
  const lines = order.lines.map((line, index) => ({
    id: `${orderId}-${index + 1}`,
    ...priceLine(menu, line),
  }));
  return {
    lines,
    totalCents: lines.reduce((total, line) => total + line.totalCents, 0),
    isEstimate: lines.some(({ unit }) => isWeighed(unit)),
    currency: menu.currency,
  };
}
