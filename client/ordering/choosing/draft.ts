import type { OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Purchase } from '#shared/orders/cart.ts';
import { defaultChoiceIds } from '#shared/orders/choices.ts';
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
 * What a tile adds to a product's price: its defaults, and the cheapest way to meet any set that
 * they leave open. `isLeast` when another way would cost more.
 */
export function startingSurcharge(
  product: Product,
  { optionSets }: Terms,
): { cents: number; isLeast: boolean } {
  const defaults = defaultChoiceIds(product, optionSets);
  let cents = 0;
  let isLeast = false;
  for (const { min, choices } of setsOf(product, optionSets)) {
    const costsOf = (areDefaults: boolean): number[] =>
      choices
        .filter(({ id, soldOut }) => !soldOut && defaults.includes(id) === areDefaults)
        .map((choice) => surchargeOf(product, choice));
    const picked = costsOf(true);
    const others = costsOf(false).sort((one, other) => one - other);
    const missing = Math.max(min - picked.length, 0);
    for (const cost of [...picked, ...others.slice(0, missing)]) cents += cost;
    if (missing > 0 && others[0] !== others.at(-1)) isLeast = true;
  }
  return { cents, isLeast };
}
