import { isTrace, traceName } from '#shared/catalogue/allergens.ts';
import type { Details, Preview } from '#shared/catalogue/price-list/preview.ts';
import type { Unit } from '#shared/catalogue/product.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';

export const UNIT_WORDS: Record<Unit, string> = { each: 'each', kg: 'per kg', '100g': 'per 100 g' };

export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

export const priceWords = ({ priceCents, unit }: Details, currency: Currency): string =>
  `${formatMoney(priceCents, currency)} ${UNIT_WORDS[unit]}`;

/** By the label that the user reads. Price and unit are one fact. */
export function factsOf(details: Details, currency: Currency): Record<string, string> {
  return {
    Name: details.name,
    Group: details.group,
    Price: priceWords(details, currency),
    Description: details.description || 'None',
    Allergens: details.allergens.join(', ') || 'None',
    'Sold out': details.soldOut ? 'Yes' : 'No',
  };
}

/** A trace that becomes certain is no loss, but an allergen that becomes a trace is. */
export function lostAllergens({ before, after }: Preview['changed'][number]): string[] {
  const kept = new Set(after.allergens.map((each) => each.toLowerCase()));
  return before.allergens.filter((each) => {
    const names = isTrace(each) ? [each, traceName(each)] : [each];
    return !names.some((name) => kept.has(name.toLowerCase()));
  });
}

export const losingAllergens = ({ changed }: Preview): Preview['changed'] =>
  changed.filter((change) => lostAllergens(change).length > 0);

/** Such as `3 added, 1 changed`. Empty when the import would do nothing. */
export function effectWords({ added, changed, missing, removesMissing }: Preview): string {
  const lists = { added, changed, removed: removesMissing ? missing : [] };
  return Object.entries(lists)
    .flatMap(([effect, { length }]) => (length > 0 ? `${length} ${effect}` : []))
    .join(', ');
}
