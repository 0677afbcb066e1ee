import { quantityRange, type Range } from '../catalogue/limits.ts';
import type { Product, Unit } from '../catalogue/product.ts';
import { roundedShare } from './exact.ts';

const QUANTITY_PRICED: Record<Unit, number> = { each: 1, kg: 1000, '100g': 100, lb: 100 };

export const isWeighed = (unit: Unit): boolean => unit !== 'each';

/** What a quantity counts. Pounds are in hundredths, and are never turned into grams. */
export function measureOf(unit: Unit): 'pieces' | 'grams' | 'pounds' {
  if (unit === 'lb') return 'pounds';
  return isWeighed(unit) ? 'grams' : 'pieces';
}

/** What the scales may say. An order at the very limit can still come out a little past it. */
export function weighedRange({ unit, quantity }: { unit: Unit; quantity: number }): Range {
  const { min, max } = quantityRange(unit);
  return { min: Math.min(min, Math.ceil(quantity / 2)), max: Math.max(max, quantity * 2) };
}

/** To the nearest minor unit, halves going up. Whole numbers throughout, so nothing drifts. */
export function priceOf(product: Pick<Product, 'unit' | 'priceCents'>, quantity: number): number {
  return roundedShare(product.priceCents, quantity, QUANTITY_PRICED[product.unit]);
}
