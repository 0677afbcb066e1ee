import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { t } from '#client/ui/language/t.ts';
import { rateInWords } from '#shared/catalogue/tax-words.ts';
import type { Tax } from '#shared/catalogue/tax.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import { totalsOf } from '#shared/orders/totals.ts';
import styles from './tax.module.css';

const PRICE_CENTS = 1000;
const LINE = { productId: '', name: '', unit: 'each', quantity: 1 } as const;

/** By the function that works out an order's tax. */
function exampleAt(taxPercent: number, isAdded: boolean, currency: Currency): string {
  const line = { ...LINE, priceCents: PRICE_CENTS, totalCents: PRICE_CENTS, taxPercent };
  const { totalCents, taxCents } = totalsOf([line], isAdded);
  const values = {
    rate: rateInWords(t, taxPercent),
    price: formatMoney(PRICE_CENTS, currency),
    tax: formatMoney(taxCents, currency),
    net: formatMoney(totalCents - taxCents, currency),
    total: formatMoney(totalCents, currency),
  };
  return isAdded
    ? t('At {rate}, a price of {price} plus {tax} tax comes to {total}.', values)
    : t('At {rate}, a price of {price} is {net} plus {tax} tax.', values);
}

/** There is no `tax` while the rates are missing or impossible. */
export function TaxExample({ tax }: { tax?: Tax }): ReactElement {
  const currency = useTopic('catalogue').snapshot?.currency;
  const percents = new Set(tax && [tax.standardPercent, tax.reducedPercent ?? tax.standardPercent]);
  return (
    <div className={styles.example} aria-live="polite">
      <strong>{t('For example')}</strong>
      {!tax && <p>{t('Enter rates from 0 to 100, the higher one as the standard rate.')}</p>}
      {tax &&
        currency &&
        [...percents].map((percent) => (
          <p key={percent}>{exampleAt(percent, tax.isAdded, currency)}</p>
        ))}
    </div>
  );
}
