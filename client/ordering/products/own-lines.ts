import { isCartFull, type CartLine } from '#shared/orders/cart.ts';
import type { ProductProps } from '../shop.ts';

export const linesOf = ({ lines, product }: ProductProps): CartLine[] =>
  lines.filter((line) => line.product.id === product.id);

/** A group may have hundreds of products, and a touch changes one. The handlers hold no state. */
export function isUnchanged(before: ProductProps, now: ProductProps): boolean {
  return (
    before.product === now.product &&
    before.onSale === now.onSale &&
    isCartFull(before.lines) === isCartFull(now.lines) &&
    linesOf(before).length + linesOf(now).length === 0
  );
}
