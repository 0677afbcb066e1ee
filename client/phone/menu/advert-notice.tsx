import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { nameOf } from '#client/ordering/wording.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Menu } from '#shared/catalogue/product.ts';
import type { OnSale } from '#shared/orders/on-sale.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';
import { isBeyondReach } from './marks.tsx';
import type { Advert } from './use-advert.ts';

interface AdvertNoticeProps {
  advert: Advert;
  shop: ShopFront;
  menu: Menu;
  onSale: OnSale;
}

/** Says why the product or offer that was scanned cannot be had. */
export function AdvertNotice(props: AdvertNoticeProps): ReactElement | undefined {
  const { advert, shop, menu, onSale } = props;
  const { t } = useLook();

  function whyMissed(productId: string): string | undefined {
    const product = onSale.products.find(({ id }) => id === productId);
    if (!product) return t('That product is no longer on sale.');
    const name = nameOf(t, product);
    if (product.soldOut) return t('Sorry, sold out: {name}', { name });
    return isBeyondReach(product, shop)
      ? t('Please ask at the counter for {name}.', { name })
      : undefined;
  }

  function whyNoOffer(offerId: string): string | undefined {
    const isIn = ({ offers }: OnSale): boolean => offers?.some(({ id }) => id === offerId) ?? false;
    if (isIn(onSale)) return undefined;
    return t(isIn(menu) ? 'That offer does not apply at this time.' : 'That offer has ended.');
  }

  const { missedId, offerId } = advert;
  const reason = (missedId && whyMissed(missedId)) || (offerId && whyNoOffer(offerId));
  return reason ? <Message tone="warning">{reason}</Message> : undefined;
}
