import type { Unit } from '#shared/catalogue/product.ts';

export const UNIT_WORDS: Record<Unit, string> = { each: 'each', kg: 'per kg', '100g': 'per 100 g' };
