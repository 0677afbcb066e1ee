import type { ReactElement } from 'react';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import { savesOn } from '#shared/catalogue/offer-saving.ts';
import type { OfferTerms } from '#shared/catalogue/offer-words.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import { listInWords } from '#shared/core/figures.ts';
import { unitPrice } from '#shared/orders/unit-price.ts';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './offers.module.css';
import { noCheaper, soldIn } from './standing.ts';

const MOST_NAMED = 3;

export interface Comparison {
  terms: OfferTerms;
  products: CatalogueProduct[];
  /** Those that it runs in. */
  shops: Shop[];
}

/** A line for each of the first products, before any surcharges. */
export function WasAndNow(
  props: Comparison & Pick<Catalogue, 'currency'> & { most: number },
): ReactElement {
  const { terms, products, shops, currency, most } = props;
  const { count = 1, priceCents: bundleCents = 0 } = terms;

  function lineOf(listed: CatalogueProduct): ReactElement {
    const product = soldIn(listed, shops);
    const { id, name, unit, priceCents } = product;
    const offer = { ...terms, id, productIds: [id], scheduleType: 'now' as const };
    const nowCents = count > 1 ? bundleCents : unitPrice(product, [offer]).priceCents;
    const was = shortPrice(t, priceCents * count, unit, currency);
    const now = shortPrice(t, nowCents, unit, currency);
    return (
      <li key={id}>
        <bdi>{count > 1 ? t('{count, number} × {name}', { count, name }) : name}</bdi>
        <span>
          {savesOn(terms, priceCents)
            ? rich('was <s>{was}</s>, now <b>{now}</b>', {
                was,
                now,
                s: (text) => <s>{text}</s>,
                b: (text) => <b>{text}</b>,
              })
            : t('stays at {price}', { price: was })}
        </span>
      </li>
    );
  }

  const more = products.length - most;
  return (
    <ul className={styles.prices} aria-label={t('Prices with this offer')}>
      {products.slice(0, most).map(lineOf)}
      {more > 0 && <li>{t('and {more, number} more', { more })}</li>}
    </ul>
  );
}

/** Nothing if every product is cheaper with it, in every shop. */
export function noCheaperInWords({ terms, products, shops }: Comparison): string | undefined {
  const found = noCheaper(terms, products, shops);
  if (found.length === 0) return undefined;
  const named = found.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = found.length - named.length;
  const names = listInWords(t, more > 0 ? [...named, t('{more, number} more', { more })] : named);
  return found.every((product) => savesOn(terms, soldIn(product, shops).priceCents))
    ? t('No cheaper than a shop’s own price for {names}. Customers pay the lower price.', { names })
    : t('No cheaper than the usual price of {names}. Customers pay the lower price.', { names });
}
