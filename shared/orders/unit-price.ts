import type { Offer } from '../catalogue/offer.ts';
import type { Choice, OptionSet } from '../catalogue/option-set.ts';
import type { Product } from '../catalogue/product.ts';
import { flatMap } from '../core/flat-map.ts';

/** Was and now, for one piece or one unit of weight. */
export interface UnitPrice {
  usualCents: number;
  priceCents: number;
  /** Absent unless it lowers the price. */
  offer?: Offer;
}

/** In the product's order. */
export const setsOf = (
  { optionSetIds = [] }: Product,
  optionSets: readonly OptionSet[] = [],
): OptionSet[] => flatMap(optionSetIds, (id) => optionSets.filter((set) => set.id === id));

export function surchargeOf({ surcharges }: Product, { id, priceCents }: Choice): number {
  return surcharges?.[id] ?? priceCents;
}

/** The cheapest of these running offers. Multi-buys are left out: they depend on the whole cart. */
export function unitPrice(
  product: Product,
  offers: readonly Offer[] = [],
  surchargeCents = 0,
): UnitPrice {
  const usualCents = product.priceCents + surchargeCents;
  let best: UnitPrice = { usualCents, priceCents: usualCents };
  for (const offer of offers) {
    if (offer.count || !offer.productIds.includes(product.id)) continue;
    // A percentage has two decimals at most, so only whole numbers are multiplied.
    const priceCents = offer.percentOff
      ? Math.round((usualCents * Math.round((100 - offer.percentOff) * 100)) / 10_000)
      : (offer.priceCents ?? Infinity) + surchargeCents;
    if (priceCents < best.priceCents) best = { usualCents, priceCents, offer };
  }
  return best;
}
