import type { Choice, OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { startingChoices } from '#shared/orders/as-listed.ts';
import type { Purchase } from '#shared/orders/cart.ts';
import { defaultChoiceIds } from '#shared/orders/choices.ts';
import { sum } from '#shared/orders/exact.ts';
import type { Terms } from '#shared/orders/on-sale.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { setsOf, surchargeOf } from '#shared/orders/unit-price.ts';
import { scaleOf } from './weights.ts';

/** A line while it is being chosen. */
export type Draft = Omit<Purchase, 'product'>;

/** The defaults, and one piece or a usual weight. */
export function firstDraft(product: Product, { optionSets }: Terms): Draft {
  const choiceIds = defaultChoiceIds(product, optionSets);
  if (!isWeighed(product.unit)) return { choiceIds, quantity: 1 };
  return { choiceIds, quantity: scaleOf(product.unit).first, pieces: product.pieceWeight && 1 };
}

/** Follows the menu: a choice that has gone or sold out is no longer picked. */
export function purchaseOf(draft: Draft, product: Product, { optionSets }: Terms): Purchase {
  const choiceIds = setsOf(product, optionSets)
    .flatMap(({ choices }) => choices)
    .filter(({ id, soldOut }) => !soldOut && draft.choiceIds?.includes(id))
    .map(({ id }) => id);
  const { pieceWeight = 0 } = product;
  const pieces = pieceWeight > 0 ? draft.pieces : undefined;
  const quantity = pieces ? pieces * pieceWeight : draft.quantity;
  return { product, choiceIds, pieces, quantity, note: draft.note?.trim() || undefined };
}

export function pickedIn({ choices }: OptionSet, choiceIds: readonly string[] = []): string[] {
  return choices.map(({ id }) => id).filter((id) => choiceIds.includes(id));
}

export function isMet(set: OptionSet, choiceIds?: readonly string[]): boolean {
  const { length } = pickedIn(set, choiceIds);
  return length >= set.min && length <= set.max;
}

/** Where only one may be had, a new choice takes the place of the old. */
export function toggled(set: OptionSet, id: string, choiceIds: readonly string[] = []): string[] {
  if (choiceIds.includes(id)) return choiceIds.filter((each) => each !== id);
  const replaced = set.max === 1 ? pickedIn(set, choiceIds) : [];
  return [...choiceIds.filter((each) => !replaced.includes(each)), id];
}

/**
 * What a tile adds to a product's price. `isLeast` when nothing is cheaper, and the customer must
 * choose among things of which some cost more.
 */
export function startingSurcharge(
  product: Product,
  { optionSets }: Terms,
): { cents: number; isLeast: boolean } {
  const costsOf = (choices: Choice[]): number[] =>
    choices.map((choice) => surchargeOf(product, choice)).sort((one, other) => one - other);
  let cents = 0;
  let leastCents = 0;
  let varies = false;
  for (const set of setsOf(product, optionSets)) {
    const costs = costsOf(set.choices.filter(({ soldOut }) => !soldOut));
    cents += sum(costsOf(startingChoices(product, set)));
    leastCents += sum(costs.slice(0, set.min));
    if (set.min > 0 && costs.length > set.min && costs[0] !== costs.at(-1)) varies = true;
  }
  return { cents, isLeast: varies && cents === leastCents };
}
