import type { Message } from '../core/message.ts';
import { amountOf, mostOf, reprice, type Cart, type CartLine } from './cart.ts';
import { choiceRefusal } from './choice-refusal.ts';
import type { OnSale, Terms } from './on-sale.ts';
import { priceCart, type PricedCart, type PricedLine } from './price-cart.ts';
import { quantityRange } from '../catalogue/limits.ts';
import { measureOf } from './pricing.ts';

export type { OnSale };

/** A line that has to leave the cart. */
export type LostLine =
  /** `remeasured` is now counted or weighed another way, so its quantity means nothing. */
  | { kind: 'removed' | 'sold-out' | 'remeasured'; line: CartLine }
  /** A choice has gone or sold out, or its set asks for more or fewer. */
  | { kind: 'rechoose'; line: CartLine; reason: Message };

export type CartChange =
  | LostLine
  /** Its rate differs, or only what it comes to, as when a multi-buy ends. */
  | { kind: 'repriced'; line: CartLine; before: PricedLine; now: PricedLine }
  | { kind: 'taxed'; line?: undefined; before: PricedCart; now: PricedCart };

function lossOf(line: CartLine, { products, optionSets }: OnSale): LostLine | undefined {
  const [now] = reprice([line], products);
  if (!now) return { kind: 'removed', line };
  const { product } = now;
  if (product.soldOut) return { kind: 'sold-out', line };
  const isMeasurable =
    measureOf(product.unit) === measureOf(line.product.unit) &&
    now.quantity >= quantityRange(product.unit).min &&
    amountOf(now) <= mostOf(now);
  if (!isMeasurable) return { kind: 'remeasured', line };
  const refusal = choiceRefusal(product, optionSets, line.choiceIds);
  return refusal && { kind: 'rechoose', line, reason: refusal.reason };
}

const figuresOf = ({ priceCents, unit, quantity, totalCents }: PricedLine): string =>
  [priceCents, unit, quantity, totalCents].join();

/** All that a customer who saw these lines, on these terms, must hear before buying. */
export function cartChanges(lines: Cart, seen: Terms, onSale: OnSale): CartChange[] {
  const losses = lines.flatMap((line) => lossOf(line, onSale) ?? []);
  const kept = acceptChanges(lines, losses);
  // As whole carts, since a line that leaves can take another's multi-buy with it.
  const before = priceCart(lines, seen);
  const now = priceCart(reprice(kept, onSale.products), onSale);

  const changes: CartChange[] = [];
  let isRetaxed = before.isTaxAdded !== now.isTaxAdded;
  lines.forEach((line, at) => {
    changes.push(...losses.filter((loss) => loss.line === line));
    const [was, is] = [before.lines[at], now.lines[kept.indexOf(line)]];
    if (!was || !is) return;
    if (was.taxPercent !== is.taxPercent) isRetaxed = true;
    if (figuresOf(was) !== figuresOf(is) || seen.currency.code !== onSale.currency.code)
      changes.push({ kind: 'repriced', line, before: was, now: is });
  });
  const isSameSum = before.totalCents === now.totalCents && before.taxCents === now.taxCents;
  if (isRetaxed && kept.length > 0 && !isSameSum) changes.push({ kind: 'taxed', before, now });
  return changes;
}

/** The cart less what can no longer be bought as it was chosen. */
export function acceptChanges(cart: Cart, changes: readonly CartChange[]): Cart {
  const lost = changes.filter(({ kind }) => kind !== 'repriced');
  return cart.filter(({ id }) => !lost.some(({ line }) => line?.id === id));
}
