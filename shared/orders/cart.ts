import { MAX_ORDER_LINES } from '../catalogue/limits.ts';
import type { Product } from '../catalogue/product.ts';
import type { Currency } from '../core/money.ts';
import type { NewOrder } from './price-order.ts';
import { isWeighed, priceOf } from './pricing.ts';

/** An amount of a product, at the price that the customer sees. */
export interface Purchase {
  product: Product;
  quantity: number;
}

export interface CartLine extends Purchase {
  id: string;
}

/** In the order in which the lines were first added. */
export type Cart = readonly CartLine[];

/** The line that more of this product would join. */
export function lineWith(cart: Cart, product: Product): CartLine | undefined {
  return cart.find((line) => line.product.id === product.id);
}

export function addLine(cart: Cart, line: CartLine): Cart {
  const same = lineWith(cart, line.product);
  return same ? changeQuantity(cart, same.id, line.quantity) : [...cart, line];
}

/** A line leaves the cart when its quantity reaches zero. */
export function changeQuantity(cart: Cart, lineId: string, change: number): Cart {
  return cart
    .map((line) => (line.id === lineId ? { ...line, quantity: line.quantity + change } : line))
    .filter(({ quantity }) => quantity > 0);
}

/** The cart at these products' prices, without whatever is not among them. */
export function reprice(cart: Cart, products: readonly Product[]): Cart {
  return cart.flatMap((line) => {
    const product = products.find(({ id }) => id === line.product.id);
    return product ? [{ ...line, product }] : [];
  });
}

export function totalCents(lines: readonly Purchase[]): number {
  return lines.reduce((total, { product, quantity }) => total + priceOf(product, quantity), 0);
}

/** Any weight of one product is one item. */
export function itemCount(lines: Cart): number {
  return lines.reduce(
    (count, { product, quantity }) => count + (isWeighed(product.unit) ? 1 : quantity),
    0,
  );
}

export function isCartFull(lines: Cart): boolean {
  return lines.length >= MAX_ORDER_LINES;
}

export function hasEstimate(lines: readonly Purchase[]): boolean {
  return lines.some(({ product }) => isWeighed(product.unit));
}

/** With the prices that the customer saw, so that the server refuses to charge any others. */
export function orderOf(lines: Cart, { code }: Currency): NewOrder {
  return {
    lines: lines.map(({ product: { id, priceCents, unit }, quantity }) => ({
      productId: id,
      quantity,
      shown: { priceCents, unit, currency: code },
    })),
  };
}
