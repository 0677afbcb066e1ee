import {
  choicesIn,
  optionSetIn,
  type Catalogue,
  type CatalogueProduct,
} from '../catalogue/catalogue.ts';
import { savesOn } from '../catalogue/offer-saving.ts';
import { productsOf } from '../catalogue/offer-words.ts';
import type { Offer } from '../catalogue/offer.ts';
import { cannotBeMet } from '../orders/on-sale.ts';

/** Why a shop has nothing to advertise of an offer, whatever the time. */
export type Hindrance = 'paused' | 'elsewhere' | 'left-out' | 'sold-out' | 'no-cheaper';

/**
 * Gives for any shop one product from each group that it sells for less under an offer, or why there
 * is none. It is asked about hundreds of shops at each sold-out mark, so those that do not differ
 * share one answer.
 */
export function offerStock(
  offer: Offer,
  catalogue: Catalogue,
): (shopId: string) => CatalogueProduct[] | Hindrance {
  const products = productsOf(offer, catalogue.products);
  const setIds = new Set(products.flatMap(({ optionSetIds = [] }) => optionSetIds));
  const optionSets = catalogue.optionSets?.filter(({ id, min }) => min > 0 && setIds.has(id));
  const differing = new Set<string>();
  for (const { overrides } of choicesIn({ ...catalogue, optionSets }))
    for (const { shopId } of overrides) differing.add(shopId);
  const groups = new Map<string, CatalogueProduct[]>();
  const owns = new Map<string, Map<string, CatalogueProduct['overrides'][number]>>();
  for (const product of products) {
    const { id, groupId, overrides, priceCents } = product;
    const group = groups.get(groupId) ?? [];
    group.push(product);
    groups.set(groupId, group);
    const saves = savesOn(offer, priceCents);
    for (const own of overrides) {
      // Most are a shop's own price, which the offer beats as it does the usual one.
      const savesAlike = savesOn(offer, own.priceCents ?? priceCents) === saves;
      if (savesAlike && !own.isLeftOut && (own.soldOut ?? product.soldOut) === product.soldOut)
        continue;
      owns.set(own.shopId, (owns.get(own.shopId) ?? new Map<string, typeof own>()).set(id, own));
    }
  }

  function find(shopId: string): CatalogueProduct[] | Hindrance {
    const own = owns.get(shopId);
    const unmet = (optionSets ?? []).filter((set) => cannotBeMet(optionSetIn(set, shopId)));
    const isSold = ({ id }: CatalogueProduct): boolean => !own?.get(id)?.isLeftOut;
    const isInStock = (product: CatalogueProduct): boolean =>
      isSold(product) &&
      !(own?.get(product.id)?.soldOut ?? product.soldOut) &&
      !unmet.some((set) => product.optionSetIds?.includes(set.id));
    const isCheaper = (product: CatalogueProduct): boolean =>
      isInStock(product) && savesOn(offer, own?.get(product.id)?.priceCents ?? product.priceCents);
    const cheaper = [...groups.values()].flatMap((group) => group.find(isCheaper) ?? []);
    if (cheaper.length > 0) return cheaper;
    if (products.some(isInStock)) return 'no-cheaper';
    return products.some(isSold) ? 'sold-out' : 'left-out';
  }

  const usual = find('');
  return (shopId) => {
    if (offer.isPaused) return 'paused';
    if (offer.shopIds && !offer.shopIds.includes(shopId)) return 'elsewhere';
    return owns.has(shopId) || differing.has(shopId) ? find(shopId) : usual;
  };
}
