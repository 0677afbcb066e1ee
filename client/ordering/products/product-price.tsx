import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { termsInWords } from '#shared/catalogue/offer-words.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import { formatMoney } from '#shared/core/money.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { unitPrice } from '#shared/orders/unit-price.ts';
import { startingSurcharge } from '../choosing/draft.ts';
import type { ProductProps } from '../shop.ts';
import { WasNow } from '../was-now.tsx';
import styles from './product-price.module.css';

/** What a touch would cost: with the default choices, and with any offer that is running. */
export function ProductPrice(props: Pick<ProductProps, 'product' | 'onSale'>): ReactElement {
  const { product, onSale } = props;
  const { t } = useLook();
  const { currency, offers = [] } = onSale;
  const { cents, isLeast } = startingSurcharge(product, onSale);
  const { priceCents, usualCents, offer } = unitPrice(product, offers, cents);
  const price = shortPrice(t, priceCents, product.unit, currency);
  // With the same choices as the price beside it. One that is no cheaper would never be applied.
  const multiBuys = offers
    .filter(({ productIds }) => productIds.includes(product.id))
    .map(({ count = 0, priceCents: own = 0 }) => ({ count, priceCents: own + count * cents }))
    .filter((deal) => deal.priceCents < deal.count * priceCents);
  const deals = new Set(multiBuys.map((each) => termsInWords(t, each, currency)));

  return (
    <span className={styles.price}>
      <WasNow
        was={offer && formatMoney(usualCents, currency)}
        now={isLeast ? t('from {price}', { price }) : price}
      />{' '}
      {!isWeighed(product.unit) &&
        !product.soldOut &&
        [...deals].map((deal) => (
          <span key={deal} className={styles.deal}>
            {deal}
          </span>
        ))}
    </span>
  );
}
