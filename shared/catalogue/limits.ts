import type { Unit } from './product.ts';

export const MAX_PRODUCTS = 2000;
export const MAX_GROUPS = 100;
/** Former groups too. Past this, the oldest ids that no product holds are forgotten. */
export const MAX_GROUP_IDS = 500;
/** Pairs of a product or choice and a shop that has its own price or sold-out mark for it. */
export const MAX_OVERRIDES = 150_000;
export const MAX_DESCRIPTION_LENGTH = 200;
export const MAX_ALLERGENS = 20;
export const MAX_ALLERGEN_LENGTH = 30;
export const MAX_PRICE_CENTS = 1_000_000_000;
export const MAX_NOTICE_DAYS = 90;

export const MAX_OPTION_SETS = 500;
export const MAX_CHOICES_IN_SET = 50;
/** In all of a catalogue's sets. */
export const MAX_CHOICES = 3000;
export const MAX_SETS_ON_PRODUCT = 10;

/** That have not ended. */
export const MAX_OFFERS = 200;
/** The products and shops that those name, counted once for each offer. */
export const MAX_OFFER_ENTRIES = 20_000;
/** Past this, the one that ended first is forgotten. */
export const MAX_ENDED_OFFERS = 30;
export const MAX_OFFER_COUNT = 99;

export const MAX_ORDER_LINES = 50;
export const MAX_PIECES = 99;
export const MIN_GRAMS = 10;
export const MAX_GRAMS = 20_000;
export const MAX_LINE_CHOICES = 100;
export const MAX_NOTE_LENGTH = 140;
export const MAX_ORDER_NAME_LENGTH = 40;
/** The ways in which overlapping multi-buys can be part filled. Pricing tries each for each piece. */
export const MAX_MULTI_BUY_STATES = 256;

export interface Range {
  min: number;
  max: number;
}

/** What one line of an order may ask for. Pounds are in hundredths. */
export function quantityRange(unit: Unit): Range {
  if (unit === 'each') return { min: 1, max: MAX_PIECES };
  return unit === 'lb' ? { min: 2, max: 4400 } : { min: MIN_GRAMS, max: MAX_GRAMS };
}
