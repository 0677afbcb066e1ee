// Where an offer stands, given the shops that it runs in.
import { productIn, type CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import { savesOn } from '#shared/catalogue/offer-saving.ts';
import type { OfferTerms } from '#shared/catalogue/offer-words.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import { statusAt } from '#shared/schedule/on-air.ts';
import type { Shop } from '#shared/screens/shop.ts';

export type Standing = 'running' | 'coming' | 'paused' | 'ended';

export const shopsOf = (shopIds: string[] | undefined, shops: Shop[]): Shop[] =>
  shops.filter(({ id }) => shopIds?.includes(id) ?? true);

export const zonesOf = (shops: Shop[]): string[] => [
  ...new Set(shops.map(({ timeZone }) => timeZone)),
];

/** It is running if it is in any of these zones. */
export function standingOf(offer: Offer, zones: string[], now: number): Standing {
  const timed = { status: 'active', content: offer, expiresAt: offer.expiresAt } as const;
  const states = (zones.length > 0 ? zones : ['UTC']).map((zone) => statusAt(timed, zone, now));
  if (states.every((state) => state === 'expired')) return 'ended';
  if (offer.isPaused) return 'paused';
  return states.includes('active') ? 'running' : 'coming';
}

/** As the only shop sells it, or else at the catalogue's price. */
export function soldIn(product: CatalogueProduct, shops: Shop[]): CatalogueProduct {
  const [only] = shops;
  return only && shops.length === 1 ? { ...product, ...productIn(product, only.id) } : product;
}

/** The products that one of these shops already sells for as little. */
export function noCheaper(
  terms: OfferTerms,
  products: CatalogueProduct[],
  shops: Shop[],
): CatalogueProduct[] {
  const shopIds = new Set(shops.map(({ id }) => id));
  return products.filter(({ priceCents, overrides }) => {
    const own = overrides.flatMap((each) =>
      shopIds.has(each.shopId) ? (each.priceCents ?? []) : [],
    );
    const prices = own.length < shops.length ? [priceCents, ...own] : own;
    return prices.some((cents) => !savesOn(terms, cents));
  });
}
