import type { Catalogue, Stocked } from '#shared/catalogue/catalogue.ts';
import { withOffers } from '#shared/catalogue/fit-offers.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import { isLimited, worksIn, type Reach } from '#shared/identity/permissions.ts';

/** Without the prices and marks of shops that are not theirs. */
export function productWithin<Item extends Stocked>(reach: Reach, product: Item): Item {
  const overrides = product.overrides.filter(({ shopId }) => worksIn(reach, shopId));
  return overrides.length === product.overrides.length ? product : { ...product, overrides };
}

/** Those that run in a shop of theirs, with no word of which others they run in. */
export const offersWithin = (reach: Reach, offers: Offer[] = []): Offer[] =>
  offers.flatMap((offer) => {
    const shopIds = offer.shopIds?.filter((shopId) => worksIn(reach, shopId));
    if (shopIds?.length === offer.shopIds?.length) return offer;
    return shopIds?.length ? { ...offer, shopIds, hasOtherShops: true } : [];
  });

export function catalogueWithin(reach: Reach, catalogue: Catalogue): Catalogue {
  if (!isLimited(reach)) return catalogue;
  const optionSets = catalogue.optionSets?.map((set) => ({
    ...set,
    choices: set.choices.map((each) => productWithin(reach, each)),
  }));
  return {
    ...withOffers(catalogue, offersWithin(reach, catalogue.offers)),
    products: catalogue.products.map((each) => productWithin(reach, each)),
    ...(optionSets && { optionSets }),
  };
}
