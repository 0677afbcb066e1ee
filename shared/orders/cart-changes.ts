import type { Product } from '../catalogue/product.ts';
import type { Currency } from '../core/money.ts';
import { changeQuantity, type Cart, type CartLine } from './cart.ts';
import { isWeighed } from './pricing.ts';

/** What is on sale, and in which money. */
export interface Offer {
  products: readonly Product[];
  currency: Currency;
}

/** `remeasured` went from pieces to weight or back, so the line's quantity means nothing now. */
export type CartChange =
  | { kind: 'removed' | 'sold-out' | 'remeasured'; line: CartLine }
  | { kind: 'repriced'; line: CartLine; now: Product };

function changeTo(line: CartLine, currency: Currency, offer: Offer): CartChange | undefined {
  const { id, unit, priceCents } = line.product;
  const now = offer.products.find((product) => product.id === id);
  if (!now) return { kind: 'removed', line };
  if (now.soldOut) return { kind: 'sold-out', line };
  if (isWeighed(now.unit) !== isWeighed(unit)) return { kind: 'remeasured', line };
  const isSame =
    now.priceCents === priceCents && now.unit === unit && offer.currency.code === currency.code;
  return isSame ? undefined : { kind: 'repriced', line, now };
}

/** All that a customer who saw these lines, in this currency, must hear before buying on `offer`. */
export function cartChanges(
  lines: readonly CartLine[],
  currency: Currency,
  offer: Offer,
): CartChange[] {
  return lines.flatMap((line) => changeTo(line, currency, offer) ?? []);
}

/** The cart less what can no longer be bought as it was chosen. */
export function acceptChanges(cart: Cart, changes: readonly CartChange[]): Cart {
  return changes
    .filter(({ kind }) => kind !== 'repriced')
    .reduce((rest, { line }) => changeQuantity(rest, line.product.id, -line.quantity), cart);
}
