import { MAX_GRAMS, MIN_GRAMS } from '#shared/catalogue/limits.ts';

export const USUAL_GRAMS = [100, 200, 250, 300, 400, 500, 600, 750, 1000, 1500, 2000, 3000];
export const FIRST_GRAMS = 500;

/** Finer for a pinch of something, and coarser for a joint. */
function stepAbove(grams: number): number {
  if (grams < 100) return 10;
  return grams < 3000 ? 50 : 250;
}

export const heavier = (grams: number): number => Math.min(grams + stepAbove(grams), MAX_GRAMS);
export const lighter = (grams: number): number => Math.max(grams - stepAbove(grams - 1), MIN_GRAMS);
