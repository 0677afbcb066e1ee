import type { Translate } from '../core/message.ts';
import { formatMoney, type Currency } from '../core/money.ts';
import type { Offer } from './offer.ts';
import { priceInWords } from './price-words.ts';
import type { Product, Unit } from './product.ts';

const PRODUCTS_NAMED = 3;

/** What an offer gives. */
export type OfferTerms = Pick<Offer, 'priceCents' | 'percentOff' | 'count'>;

/** In the order of `products`. */
export function productsOf<Listed extends Pick<Product, 'id'>>(
  { productIds }: Pick<Offer, 'productIds'>,
  products: Listed[],
): Listed[] {
  const ids = new Set(productIds);
  return products.filter(({ id }) => ids.has(id));
}

/** Its own name, or else those of its first products. */
export function offerName(
  offer: Pick<Offer, 'name' | 'productIds'>,
  products: Pick<Product, 'id' | 'name'>[],
): string {
  if (offer.name) return offer.name;
  const names = productsOf(offer, products).map(({ name }) => name);
  return names.slice(0, PRODUCTS_NAMED).join(', ') + (names.length > PRODUCTS_NAMED ? ', …' : '');
}

/** Such as `20% off`, `2 for $5.00` or `$34.90 per kg`. */
export function termsInWords(
  t: Translate,
  { priceCents = 0, percentOff, count }: OfferTerms,
  currency: Currency,
  unit: Unit = 'each',
): string {
  if (percentOff) return t('{percent, number}% off', { percent: percentOff });
  if (!count) return priceInWords(t, priceCents, unit, currency);
  return t('{count, number} for {price}', { count, price: formatMoney(priceCents, currency) });
}
