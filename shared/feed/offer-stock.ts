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
 * Tells for any shop which of an offer's products it sells for less, or why there are none. It is
 * asked about hundreds of shops at each sold-out mark, so those that do not differ share one answer.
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
  const owns = new Map<string, Map<string, CatalogueProduct['overrides'][number]>>();
  for (const { id, overrides } of products)
    for (const own of overrides)
      owns.set(own.shopId, (owns.get(own.shopId) ?? new Map<string, typeof own>()).set(id, own));

  function find(shopId: string): CatalogueProduct[] | Hindrance {
    const own = owns.get(shopId);
    const unmet = (optionSets ?? []).filter((set) => cannotBeMet(optionSetIn(set, shopId)));
    const sold = products.filter(({ id }) => !own?.get(id)?.isLeftOut);
    const inStock = sold.filter(
      ({ id, soldOut, optionSetIds }) =>
        !(own?.get(id)?.soldOut ?? soldOut) && !unmet.some((set) => optionSetIds?.includes(set.id)),
    );
    const cheaper = inStock.filter(({ id, priceCents }) =>
      savesOn(offer, own?.get(id)?.priceCents ?? priceCents),
    );
    if (cheaper.length > 0) return cheaper;
    if (inStock.length > 0) return 'no-cheaper';
    return sold.length > 0 ? 'sold-out' : 'left-out';
  }

  const usual = find('');
  return (shopId) => {
    if (offer.isPaused) return 'paused';
    if (offer.shopIds && !offer.shopIds.includes(shopId)) return 'elsewhere';
    return owns.has(shopId) || differing.has(shopId) ? find(shopId) : usual;
  };
}
