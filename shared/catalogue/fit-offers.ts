// What becomes of offers when the things that they name change.
import { msg } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import type { Catalogue, CatalogueProduct } from './catalogue.ts';
import { offerName } from './offer-words.ts';
import type { Offer } from './offer.ts';

export const hasEnded = ({ expiresAt }: Offer, now: number): boolean =>
  expiresAt !== undefined && Date.parse(expiresAt) <= now;

/** With no offers, there is no such field. */
export function withOffers<Listing extends { offers?: Offer[] }>(
  listing: Listing,
  offers: Offer[],
): Listing {
  if (offers.length > 0) return { ...listing, offers };
  const { offers: _none, ...rest } = listing;
  return rest as Listing;
}

/** The catalogue keeps them for a while, but no screen has a use for them. */
export function withoutEndedOffers<Listing extends { offers?: Offer[] }>(
  listing: Listing,
  now: number,
): Listing {
  const current = listing.offers?.filter((offer) => !hasEnded(offer, now)) ?? [];
  return listing.offers ? withOffers(listing, current) : listing;
}

/**
 * A removed product leaves its offers, and an offer goes with its last product. An offer's 34.90
 * per kg must not become 34.90 per 100 g, so a new unit is refused until that offer has ended.
 */
export function fitOffersTo(
  products: CatalogueProduct[],
  catalogue: Catalogue,
  now = Date.now(),
): Catalogue {
  if (!catalogue.offers) return catalogue;
  const formerUnits = new Map(catalogue.products.map(({ id, unit }) => [id, unit]));
  const byId = new Map(products.map((product) => [product.id, product]));

  function staysIn(offer: Offer, id: string): boolean {
    const product = byId.get(id);
    if (!product) return false;
    if (offer.priceCents === undefined || product.unit === formerUnits.get(id)) return true;
    if (hasEnded(offer, now)) return false;
    const reason = msg(
      'The offer “{offer}” sets a price for “{name}”. Take the product out of that offer before changing its unit.',
      { offer: offerName(offer, products), name: product.name },
    );
    throw new Refusal('invalid-input', reason);
  }

  const offers = catalogue.offers.flatMap((offer) => {
    const productIds = offer.productIds.filter((id) => staysIn(offer, id));
    if (productIds.length === offer.productIds.length) return offer;
    return productIds.length > 0 ? { ...offer, productIds } : [];
  });
  return withOffers(catalogue, offers);
}

/** An offer goes with its last shop. With no `shopIds` it would run in all the others. */
export function withoutShopInOffers(catalogue: Catalogue, shopId: string): Catalogue {
  const offers = catalogue.offers?.flatMap((offer) => {
    if (!offer.shopIds?.includes(shopId)) return offer;
    const shopIds = offer.shopIds.filter((id) => id !== shopId);
    return shopIds.length > 0 ? { ...offer, shopIds } : [];
  });
  return withOffers(catalogue, offers ?? []);
}
