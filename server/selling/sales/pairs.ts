import { REPORTED_PAIRS, type ProductPair } from '#shared/reports/sales/sales.ts';
import type { TalliedProduct } from './product-tally.ts';

/**
 * The pairs that were in most orders, counted exactly. Of equal pairs, those of better sellers come
 * first. One product's partners are counted at a time, so no table of all pairs is ever held.
 */
export function topPairs(bestFirst: TalliedProduct[], baskets: number[]): ProductPair[] {
  const top: ProductPair[] = [];
  const toBeat = (): number => top[REPORTED_PAIRS - 1]?.orders ?? 0;
  const together = new Uint32Array(bestFirst.length);

  for (const [rank, product] of bestFirst.entries()) {
    // A pair is in no more orders than either of its products.
    if (product.starts.length <= toBeat()) break;
    together.fill(0);
    for (const start of product.starts) {
      for (let at = start; baskets[at] !== -1; at += 1) {
        const place = baskets[at] ?? 0;
        together[place] = (together[place] ?? 0) + 1;
      }
    }
    for (const partner of bestFirst.slice(rank + 1)) {
      const orders = together[partner.place] ?? 0;
      if (orders <= toBeat()) continue;
      top.push({ products: [product, partner].map(({ id, name }) => ({ id, name })), orders });
      top.sort((one, other) => other.orders - one.orders).splice(REPORTED_PAIRS);
    }
  }
  return top;
}
