import type { Product } from '../catalogue/product.ts';
import type { Currency } from '../core/money.ts';
import type { Cart, CartLine } from './cart.ts';
import { isWeighed } from './pricing.ts';

/** What is on sale, and in which money. */
export interface OnSale {
  products: readonly Product[];
  currency: Currency;
}

/** `remeasured` went from pieces to weight or back, so the line's quantity means nothing now. */
export type CartChange =
  | { kind: 'removed' | 'sold-out' | 'remeasured'; line: CartLine }
  | { kind: 'repriced'; line: CartLine; now: Product };

function changeTo(line: CartLine, currency: Currency, onSale: OnSale): CartChange | undefined {
  const { id, unit, priceCents } = line.product;
  const now = onSale.products.find((product) => product.id === id);
  if (!now) return { kind: 'removed', line };
  if (now.soldOut) return { kind: 'sold-out', line };
  if (isWeighed(now.unit) !== isWeighed(unit)) return { kind: 'remeasured', line };
  const isSame =
    now.priceCents === priceCents && now.unit === unit && onSale.currency.code === currency.code;
  return isSame ? undefined : { kind: 'repriced', line, now };
}

/** All that a customer who saw these lines, in this currency, must hear before buying. */
export function cartChanges(lines: Cart, currency: Currency, onSale: OnSale): CartChange[] {
  return lines.flatMap((line) => changeTo(line, currency, onSale) ?? []);
}

/** The cart less what can no longer be bought as it was chosen. */
export function acceptChanges(cart: Cart, changes: readonly CartChange[]): Cart {
  const lost = changes.filter(({ kind }) => kind !== 'repriced');
  return cart.filter(({ id }) => !lost.some(({ line }) => line.id === id));
}
