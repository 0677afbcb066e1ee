import type { Catalogue, Stocked } from '#shared/catalogue/catalogue.ts';
import { isLimited, worksIn, type Reach } from '#shared/identity/permissions.ts';

/** Without the prices and marks of shops that are not theirs. */
export function productWithin<Item extends Stocked>(reach: Reach, product: Item): Item {
  const overrides = product.overrides.filter(({ shopId }) => worksIn(reach, shopId));
  return overrides.length === product.overrides.length ? product : { ...product, overrides };
}

export function catalogueWithin(reach: Reach, catalogue: Catalogue): Catalogue {
  if (!isLimited(reach)) return catalogue;
  const optionSets = catalogue.optionSets?.map((set) => ({
    ...set,
    choices: set.choices.map((each) => productWithin(reach, each)),
  }));
  return {
    ...catalogue,
    products: catalogue.products.map((each) => productWithin(reach, each)),
    ...(optionSets && { optionSets }),
  };
}
