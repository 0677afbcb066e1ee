import type { Offer } from '#shared/catalogue/offer.ts';
import { LINK_FIELDS } from '#shared/phone-orders/links.ts';

/** Where an item's code leads: to its product, to its offer if that has several, or to the menu. */
export function linkOf(
  orderingUrl: string,
  itemId?: string,
  productId?: string,
  offer?: Pick<Offer, 'id' | 'productIds'>,
): string {
  const [first = productId, second] = offer?.productIds ?? [];
  const query = [
    [LINK_FIELDS.advertId, itemId],
    second ? [LINK_FIELDS.offerId, offer?.id] : [LINK_FIELDS.productId, first],
  ]
    .filter(([, id]) => id)
    .map(([field, id = '']) => `${field}=${encodeURIComponent(id)}`)
    .join('&');
  return query ? `${orderingUrl}?${query}` : orderingUrl;
}
