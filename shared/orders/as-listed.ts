// A product as boards and kiosks list it, before its customer has chosen anything.
import type { WithAllergens } from '../catalogue/allergens.ts';
import type { Choice, OptionSet } from '../catalogue/option-set.ts';
import type { Product } from '../catalogue/product.ts';
import { flatMap } from '../core/flat-map.ts';
import type { Terms } from './on-sale.ts';
import { setsOf, surchargeOf } from './unit-price.ts';

export function withDefaultAllergens(product: Product, { optionSets }: Terms): Product {
  // A default that has sold out counts too: a warning must not come and go with the stock.
  const defaults = flatMap(setsOf(product, optionSets), ({ choices }) => choices).filter(
    ({ isDefault, allergens }) => isDefault && allergens.length > 0,
  );
  if (defaults.length === 0) return product;
  const all = flatMap([product, ...defaults], ({ allergens, allergenCodes = [] }: WithAllergens) =>
    allergens.map((name, at) => ({ name, code: allergenCodes[at] ?? null })),
  );
  const keys = all.map(({ name, code }) => code ?? name.toLowerCase());
  const own = all.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
  return {
    ...product,
    allergens: own.map(({ name }) => name),
    allergenCodes: own.map(({ code }) => code),
  };
}

/** A set's defaults, and then its cheapest for as many more as it demands. */
export function startingChoices(product: Product, { choices, min, max }: OptionSet): Choice[] {
  const inStock = choices.filter(({ soldOut }) => !soldOut);
  const defaults = inStock.filter(({ isDefault }) => isDefault).slice(0, max);
  const others = inStock
    .filter(({ isDefault }) => !isDefault)
    .sort((one, other) => surchargeOf(product, one) - surchargeOf(product, other));
  return defaults.concat(others.slice(0, Math.max(min - defaults.length, 0)));
}
