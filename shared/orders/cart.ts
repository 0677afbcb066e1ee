import { MAX_ORDER_LINES } from '../catalogue/limits.ts';
import type { Product } from '../catalogue/product.ts';
import type { Currency } from '../core/money.ts';
import type { NewOrder } from './price-order.ts';
import { isWeighed, priceOf } from './pricing.ts';

/** Quantities by product id, in the order first added. Prices stay in the catalogue. */
export type Cart = ReadonlyMap<string, number>;

export interface CartLine {
  product: Product;
  quantity: number;
}

export const EMPTY_CART: Cart = new Map();

/** A product leaves the cart when its quantity reaches zero. */
export function changeQuantity(cart: Cart, productId: string, change: number): Cart {
  const quantity = (cart.get(productId) ?? 0) + change;
  const changed = new Map(cart);
  if (quantity > 0) changed.set(productId, quantity);
  else changed.delete(productId);
  return changed;
}

/** The cart at the catalogue's present prices, without whatever is no longer on sale. */
export function cartLines(cart: Cart, products: readonly Product[]): CartLine[] {
  return [...cart].flatMap(([productId, quantity]) => {
    const product = products.find(({ id }) => id === productId);
    return product ? [{ product, quantity }] : [];
  });
}

export function lineCents({ product, quantity }: CartLine): number {
  return priceOf(product, quantity);
}

export function totalCents(lines: readonly CartLine[]): number {
  return lines.reduce((total, line) => total + lineCents(line), 0);
}

/** Any weight of one product is one item. */
export function itemCount(lines: readonly CartLine[]): number {
  return lines.reduce(
    (count, { product, quantity }) => count + (isWeighed(product.unit) ? 1 : quantity),
    0,
  );
}

export function quantityIn(lines: readonly CartLine[], productId: string): number {
  return lines.find(({ product }) => product.id === productId)?.quantity ?? 0;
}

export function isCartFull(lines: readonly CartLine[]): boolean {
  return lines.length >= MAX_ORDER_LINES;
}

export function hasEstimate(lines: readonly CartLine[]): boolean {
  return lines.some(({ product }) => isWeighed(product.unit));
}

/** With the prices that the customer saw, so that the server refuses to charge any others. */
export function orderOf(lines: readonly CartLine[], { code }: Currency): NewOrder {
  return {
    lines: lines.map(({ product: { id, priceCents, unit }, quantity }) => ({
      productId: id,
      quantity,
      shown: { priceCents, unit, currency: code },
    })),
  };
}
