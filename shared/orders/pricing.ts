import type { Product, Unit } from '../catalogue/product.ts';

const QUANTITY_PRICED: Record<Unit, number> = { each: 1, kg: 1000, '100g': 100, lb: 100 };

export const isWeighed = (unit: Unit): boolean => unit !== 'each';

/** To the nearest minor unit, halves going up. Whole numbers throughout, so nothing drifts. */
export function priceOf(product: Pick<Product, 'unit' | 'priceCents'>, quantity: number): number {
  const per = QUANTITY_PRICED[product.unit];
  const scaled = product.priceCents * quantity + Math.floor(per / 2);
  return (scaled - (scaled % per)) / per;
}
