import { MAX_ORDER_LINES, MAX_PIECES, quantityRange } from '../catalogue/limits.ts';
import type { Product } from '../catalogue/product.ts';
import type { Terms } from './on-sale.ts';
import { priceCart, type Purchase } from './price-cart.ts';
import type { NewOrder } from './price-order.ts';
import { isWeighed } from './pricing.ts';

export type { Purchase };

export interface CartLine extends Purchase {
  id: string;
}

/** In the order in which the lines were first added. */
export type Cart = readonly CartLine[];

type Particulars = Pick<Purchase, 'choiceIds' | 'note' | 'pieces'>;

const kindOf = ({ choiceIds = [], note = '', pieces }: Particulars): string =>
  JSON.stringify([[...choiceIds].sort(), note.trim(), pieces === undefined]);

/** What a line's buttons count: its pieces if it has them, or else its quantity. */
export const amountOf = ({ pieces, quantity }: Purchase): number => pieces ?? quantity;

/** The largest amount that one line may have. */
export function mostOf({ product, pieces }: Pick<Purchase, 'product' | 'pieces'>): number {
  const { max } = quantityRange(product.unit);
  if (pieces === undefined) return max;
  return Math.min(MAX_PIECES, Math.floor(max / (product.pieceWeight ?? Infinity)));
}

function withAmount(line: CartLine, amount: number): CartLine {
  if (line.pieces === undefined) return { ...line, quantity: amount };
  return { ...line, pieces: amount, quantity: amount * (line.product.pieceWeight ?? 0) };
}

/** The line that more of this product would join: one with the same choices and note. */
export function lineWith(cart: Cart, product: Product, as: Particulars = {}): CartLine | undefined {
  return cart.find((line) => line.product.id === product.id && kindOf(line) === kindOf(as));
}

/** The line that is like this one, and has room for it. */
function twinOf(cart: Cart, line: CartLine): CartLine | undefined {
  const roomy = cart.filter(
    (other) => other.id !== line.id && amountOf(other) + amountOf(line) <= mostOf(line),
  );
  return lineWith(roomy, line.product, line);
}

export function addLine(cart: Cart, line: CartLine): Cart {
  const twin = twinOf(cart, line);
  return twin ? changeQuantity(cart, twin.id, amountOf(line)) : [...cart, line];
}

/** The line keeps its place, unless it has become like another, which it then joins. */
export function replaceLine(cart: Cart, lineId: string, purchase: Purchase): Cart {
  const line = { ...purchase, id: lineId };
  const others = cart.filter(({ id }) => id !== lineId);
  if (others.length < cart.length && twinOf(others, line)) return addLine(others, line);
  return cart.map((each) => (each.id === lineId ? line : each));
}

/** Changes a line's amount. It leaves the cart when that reaches zero. */
export function changeQuantity(cart: Cart, lineId: string, change: number): Cart {
  return cart
    .map((line) => (line.id === lineId ? withAmount(line, amountOf(line) + change) : line))
    .filter(({ quantity }) => quantity > 0);
}

/** The cart at these products' prices and piece weights, without whatever is not among them. */
export function reprice(cart: Cart, products: readonly Product[]): Cart {
  return cart.flatMap((line) => {
    const product = products.find(({ id }) => id === line.product.id);
    return product ? [withAmount({ ...line, product }, amountOf(line))] : [];
  });
}

/** Any weight of one product is one item, unless it was asked for in pieces. */
export function itemCount(lines: Cart): number {
  return lines.reduce(
    (count, { product, quantity, pieces = 1 }) =>
      count + (isWeighed(product.unit) ? pieces : quantity),
    0,
  );
}

export function isCartFull(lines: Cart): boolean {
  return lines.length >= MAX_ORDER_LINES;
}

/** With the figures that the customer saw, so that the server refuses to charge any others. */
export function orderOf(cart: Cart, terms: Terms, name?: string): NewOrder {
  const priced = priceCart(cart, terms);
  const currency = terms.currency.code;
  return {
    lines: priced.lines.map((line, at) => {
      const { productId, quantity, pieces, note, priceCents, unit } = line;
      const choiceIds = cart[at]?.choiceIds ?? [];
      return {
        productId,
        quantity,
        ...(pieces && { pieces }),
        ...(choiceIds.length > 0 && { choiceIds: [...choiceIds] }),
        ...(note && { note }),
        shown: { priceCents, unit, currency, totalCents: line.totalCents },
      };
    }),
    ...(name && { name }),
    shown: { totalCents: priced.totalCents, taxCents: priced.taxCents },
  };
}
