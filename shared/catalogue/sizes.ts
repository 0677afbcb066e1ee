import type { OptionSet } from './option-set.ts';

/** A product's sizes are the first such set whose choices differ in price. */
export const mayBeSizes = ({ min, max, hasPriceColumns }: OptionSet): boolean =>
  min === 1 && max === 1 && hasPriceColumns !== false;
