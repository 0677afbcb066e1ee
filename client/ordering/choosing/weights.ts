import type { Unit } from '#shared/catalogue/product.ts';
import { quantityRange } from '#shared/catalogue/limits.ts';
import { measureOf } from '#shared/orders/pricing.ts';

interface Scale {
  usual: number[];
  first: number;
  /** Finer for a pinch of something, and coarser for a joint. */
  stepAbove: (quantity: number) => number;
}

const GRAMS: Scale = {
  usual: [100, 200, 250, 300, 400, 500, 600, 750, 1000, 1500, 2000, 3000],
  first: 500,
  stepAbove(grams) {
    if (grams < 100) return 10;
    return grams < 3000 ? 50 : 250;
  },
};

/** In hundredths. People ask for quarters of a pound. */
const POUNDS: Scale = {
  usual: [25, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 600],
  first: 100,
  stepAbove(hundredths) {
    if (hundredths < 25) return 5;
    return hundredths < 600 ? 25 : 50;
  },
};

export const scaleOf = (unit: Unit): Scale => (measureOf(unit) === 'pounds' ? POUNDS : GRAMS);

export function heavier(unit: Unit, quantity: number): number {
  const step = scaleOf(unit).stepAbove(quantity);
  return Math.min((Math.floor(quantity / step) + 1) * step, quantityRange(unit).max);
}

export function lighter(unit: Unit, quantity: number): number {
  const step = scaleOf(unit).stepAbove(quantity - 1);
  return Math.max((Math.ceil(quantity / step) - 1) * step, quantityRange(unit).min);
}
