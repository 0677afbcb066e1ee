import { Fragment, type ReactElement } from 'react';
import type { Look } from '#client/drawing/look.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { flatMap } from '#shared/core/flat-map.ts';
import { formatMoney } from '#shared/core/money.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import type { Selling } from './columns.tsx';
import { inBoth, nameIn, perOf } from './selling-words.tsx';
import styles from './selling.module.css';
import type { Listing } from './sold.ts';
import { surchargesOf, type Step, type Surcharges } from './surcharges.ts';

/** Under a sheet's columns: what its products' other choices cost, and whether tax is added. */
export function footOf(menu: Menu, listings: Map<string, Listing>, look: Look): Selling['footOf'] {
  const money = (cents: number): string => formatMoney(Math.abs(cents), menu.currency);
  const signed = (cents: number): string => (cents < 0 ? '−' : '+') + money(cents);
  const isTaxed = (product: Product): boolean =>
    Boolean(priceCart([{ product, quantity: 0 }], { ...menu, offers: [] }).lines[0]?.taxPercent);

  function amountOf({ least, most }: Step): string {
    if (least === most) return signed(least);
    return signed(least) + (least > 0 ? `–${money(most)}` : `\u2009…\u2009${signed(most)}`);
  }

  const setOf = ({ set, unit, steps }: Surcharges): ReactElement => (
    <span key={set.id + unit} className={styles.set}>
      <strong>{inBoth(look, (t) => nameIn(t, set))}</strong>{' '}
      {steps.map((step, at) => {
        const amount = <b dir="ltr">{amountOf(step) + perOf({ unit })}</b>;
        return (
          <Fragment key={at}>
            {step.choices.length === 0 && amount}
            {step.choices.map((choice, place) => (
              <Fragment key={choice.id}>
                <span className={styles.choice}>
                  {inBoth(look, (t) => nameIn(t, choice))}
                  {place < step.choices.length - 1 ? ',' : <> {amount}</>}
                </span>{' '}
              </Fragment>
            ))}
          </Fragment>
        );
      })}
    </span>
  );

  return (products) => {
    const { listed, hasMore } = surchargesOf(
      flatMap(products, ({ id, unit }) =>
        (listings.get(id)?.extras ?? []).map((extra) => ({ ...extra, unit })),
      ),
    );
    const isTaxAdded = menu.tax?.isAdded && products.some(isTaxed);
    if (listed.length === 0 && !isTaxAdded) return undefined;
    return (
      <aside className={styles.foot}>
        {listed.map(setOf)}
        {hasMore && <p>{inBoth(look, (t) => t('Other choices may cost extra.'))}</p>}
        {isTaxAdded && <p>{inBoth(look, (t) => t('Tax is added to these prices.'))}</p>}
      </aside>
    );
  };
}
