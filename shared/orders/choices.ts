import type { OptionSet } from '../catalogue/option-set.ts';
import type { Product } from '../catalogue/product.ts';
import { flatMap } from '../core/flat-map.ts';
import type { OrderLine } from './order.ts';
import { setsOf, surchargeOf } from './unit-price.ts';

type Sets = readonly OptionSet[] | undefined;

export type LineChoice = NonNullable<OrderLine['choices']>[number];

/** What a customer starts with. The server never fills these in. */
export function defaultChoiceIds(product: Product, optionSets: Sets): string[] {
  return flatMap(setsOf(product, optionSets), ({ choices, max }) =>
    choices
      .filter(({ isDefault, soldOut }) => isDefault && !soldOut)
      .slice(0, max)
      .map(({ id }) => id),
  );
}

/** In the menu's order, with this product's surcharges. Ids that it lacks are passed over. */
export function choicesOf(
  product: Product,
  optionSets: Sets,
  choiceIds: readonly string[] = [],
): LineChoice[] {
  return flatMap(setsOf(product, optionSets), (set) =>
    set.choices
      .filter(({ id }) => choiceIds.includes(id))
      .map((choice) => ({
        id: choice.id,
        setId: set.id,
        name: choice.name,
        priceCents: surchargeOf(product, choice),
      })),
  );
}
