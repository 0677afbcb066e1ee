import { useEffect, useState } from 'react';
import type { Menu } from '#shared/catalogue/product.ts';
import { LINK_FIELDS } from '#shared/phone-orders/links.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';
import type { ChangeCart } from '../cart/kept-cart.ts';
import { openProduct } from '../navigation.ts';
import { isBeyondReach } from './marks.tsx';

/** What the code that was scanned is for. */
export interface Advert {
  offerId?: string;
  /** A product that could not be opened. */
  missedId?: string;
}

const ID = /^[\w-]{1,64}$/;

function readLink(): Partial<Record<keyof typeof LINK_FIELDS, string>> {
  const query = new URLSearchParams(location.search);
  const [advertId, productId, offerId] = [
    LINK_FIELDS.advertId,
    LINK_FIELDS.productId,
    LINK_FIELDS.offerId,
  ].map((field) => query.get(field) || undefined);
  // A mangled address must not get the order refused.
  return { productId, offerId, advertId: ID.exec(advertId ?? '')?.[0] };
}

/** Acts on the address once, and then cleans it, so that a reload or a shared link does not. */
export function useAdvert(shop: ShopFront, onSale: Menu, change: ChangeCart): Advert {
  const [link] = useState(() => {
    const { productId, ...rest } = readLink();
    const product = onSale.products.find(({ id }) => id === productId);
    const opens = product && !product.soldOut && !isBeyondReach(product, shop);
    return opens ? { ...rest, productId } : { ...rest, missedId: productId };
  });

  useEffect(() => {
    const { advertId } = link;
    if (location.search) history.replaceState(history.state, '', location.pathname);
    if (advertId) change((before) => ({ ...before, advertId }));
    if ('productId' in link && link.productId) openProduct(link.productId);
  }, [link, change]);

  return link;
}
