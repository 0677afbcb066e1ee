// How an order's lines count in a report.
import type { OrderLine } from '#shared/orders/order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import type { Quantities } from '#shared/reports/sales/sales.ts';

export const isUnweighed = ({ unit, weighed }: OrderLine): boolean =>
  isWeighed(unit) && weighed === undefined;

export const soldQuantity = ({ quantity, weighed }: OrderLine): number => weighed ?? quantity;

/** Pounds are in hundredths, so that they add up exactly. */
export type Sold = Record<'pieces' | 'grams' | 'pounds', number>;

export const quantitiesOf = ({ pieces, grams, pounds }: Sold): Quantities => ({
  pieces: pieces || undefined,
  grams: grams || undefined,
  pounds: pounds / 100 || undefined,
});

/** The entry under a key, which is made if there is none. */
export function entryIn<Key, Entry>(map: Map<Key, Entry>, key: Key, make: () => Entry): Entry {
  let entry = map.get(key);
  if (!entry) map.set(key, (entry = make()));
  return entry;
}
