import type { Currency } from '../core/money.ts';
import type { GroupNames } from './groups.ts';

/** What a price is for. A quantity counts pieces for `each`, and grams for the others. */
export const UNITS = ['each', 'kg', '100g'] as const;
export type Unit = (typeof UNITS)[number];

/** A product as one shop sells it. Prices include tax. */
export interface Product {
  id: string;
  name: string;
  group: string;
  groupId: string;
  description: string;
  allergens: string[];
  image?: string;
  unit: Unit;
  priceCents: number;
  soldOut: boolean;
}

/** What one shop sells, in the order in which it is shown. */
export interface Menu {
  shopId: string;
  /** Of the catalogue that it was drawn from. */
  revision: number;
  currency: Currency;
  /** None is empty. */
  groups: string[];
  groupNames: GroupNames;
  products: Product[];
}
