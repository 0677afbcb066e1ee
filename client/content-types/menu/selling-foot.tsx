import type { ReactElement } from 'react';
import type { Look } from '#client/drawing/look.ts';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import { WEIGHT_SYMBOLS } from '#shared/catalogue/price-words.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { formatMoney } from '#shared/core/money.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import type { Selling } from './columns.tsx';
import { inBoth, nameIn } from './selling-words.tsx';
import styles from './selling.module.css';
import type { Extra, Listing } from './sold.ts';

/** Any more would take the products' room. The kiosk and the counter know the rest. */
const MOST_EXTRAS = 10;

/** A choice, with what it adds to each of the products that have it. */
interface Step extends Omit<Extra, 'cents'> {
  amounts: number[];
  per: string;
}

function stepsOf(products: Product[], listings: Map<string, Listing>): Step[] {
  const steps = new Map<string, Step>();
  for (const { id, unit } of products) {
    const per = unit === 'each' ? '' : `/${WEIGHT_SYMBOLS[unit]}`;
    for (const { set, choice, cents } of listings.get(id)?.extras ?? []) {
      const step = steps.get(choice.id + per) ?? { set, choice, per, amounts: [] };
      step.amounts.push(cents);
      steps.set(choice.id + per, step);
    }
  }
  return [...steps.values()];
}

/** Under a sheet's columns: what its products' other choices cost, and whether tax is added. */
export function footOf(menu: Menu, listings: Map<string, Listing>, look: Look): Selling['footOf'] {
  const signed = (cents: number): string =>
    (cents < 0 ? '−' : '+') + formatMoney(Math.abs(cents), menu.currency);
  const isTaxed = (product: Product): boolean =>
    Boolean(priceCart([{ product, quantity: 0 }], { ...menu, offers: [] }).lines[0]?.taxPercent);

  function amountOf({ amounts, per }: Step): string {
    const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
    return (least === most ? signed(least) : `${signed(least)}\u2009…\u2009${signed(most)}`) + per;
  }

  function lineOf(set: OptionSet, steps: Step[]): ReactElement {
    return (
      <span key={set.id} className={styles.set}>
        <strong>{inBoth(look, (t) => nameIn(t, set))}</strong>{' '}
        {steps.map((step) => (
          <span key={step.choice.id + step.per} className={styles.step}>
            {inBoth(look, (t) => nameIn(t, step.choice))} <b dir="ltr">{amountOf(step)}</b>{' '}
          </span>
        ))}
      </span>
    );
  }

  return (products) => {
    const all = stepsOf(products, listings);
    const steps = all.slice(0, MOST_EXTRAS);
    const isTaxAdded = menu.tax?.isAdded && products.some(isTaxed);
    if (steps.length === 0 && !isTaxAdded) return undefined;
    return (
      <aside className={styles.foot}>
        {[...new Set(steps.map(({ set }) => set))].map((set) =>
          lineOf(
            set,
            steps.filter((step) => step.set === set),
          ),
        )}
        {all.length > steps.length && (
          <span className={styles.step}>{inBoth(look, (t) => t('Ask for more choices.'))}</span>
        )}
        {isTaxAdded && <p>{inBoth(look, (t) => t('Tax is added to these prices.'))}</p>}
      </aside>
    );
  };
}
