import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { rateInWords } from '#shared/catalogue/tax-words.ts';
import { formatMoney } from '#shared/core/money.ts';
import { sum } from '#shared/orders/exact.ts';
import type { PricedCart } from '#shared/orders/price-cart.ts';
import styles from './total.module.css';

/** What is added stands above the total, and what it already takes into account below. */
export function Total({ priced }: { priced: PricedCart }): ReactElement {
  const { t } = useLook();
  const { lines, totalCents, taxCents, isTaxAdded, isEstimate, currency } = priced;
  const taxes = priced.taxes?.filter(({ percent }) => percent > 0) ?? [];
  const savedCents = sum(lines.map((line) => line.savedCents ?? 0));
  const row = (label: string, cents: number, className = styles.part): ReactElement => (
    <p key={label} className={className}>
      {label} <strong>{formatMoney(cents, currency)}</strong>
    </p>
  );
  const taxRows = taxes.map((tax) => {
    const rate = rateInWords(t, tax.percent);
    return row(t(isTaxAdded ? 'cart|Tax {rate}' : 'Includes {rate} tax', { rate }), tax.taxCents);
  });

  return (
    <div className={styles.sums}>
      {isTaxAdded && taxes.length > 0 && row(t('Subtotal'), totalCents - taxCents)}
      {isTaxAdded && taxRows}
      {row(t(isEstimate ? 'Estimated total' : 'cart|Total'), totalCents, styles.total)}
      {!isTaxAdded && taxRows}
      {savedCents > 0 && row(t('You save'), savedCents, styles.saved)}
    </div>
  );
}
