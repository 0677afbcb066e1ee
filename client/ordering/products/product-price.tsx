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
  // One that costs more here than single pieces do would never be applied.
  const multiBuys = offers.filter(
    ({ productIds, count = 0, priceCents: bundleCents = 0 }) =>
      bundleCents < count * (priceCents - cents) && productIds.includes(product.id),
  );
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
