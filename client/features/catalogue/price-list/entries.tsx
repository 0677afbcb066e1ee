import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { withCodes } from '#shared/catalogue/allergen-codes.ts';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import type { Preview } from '#shared/catalogue/price-list/preview.ts';
import { TITLES } from '#shared/catalogue/price-list/roles.ts';
import type { Currency } from '#shared/core/money.ts';
import styles from './preview.module.css';
import { sellingFactsOf } from './selling-facts.ts';
import { changedFacts, differences, lostAllergens, priceWords, secondTextsOf } from '../wording.ts';

const SHOWN_AT_FIRST = 20;

interface EntryListProps<Item> {
  title: string;
  items: Item[];
  children: (item: Item, place: number) => ReactElement;
}

export function EntryList<Item>({ title, items, children }: EntryListProps<Item>): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (items.length === 0) return null;
  const shown = showsAll ? items : items.slice(0, SHOWN_AT_FIRST);
  return (
    <section className={styles.entries}>
      <h3>
        {title} <span>{items.length}</span>
      </h3>
      <ul aria-label={title}>{shown.map(children)}</ul>
      {items.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('Show fewer') : t('Show all {count}', { count: items.length })}
        </Button>
      )}
    </section>
  );
}

export function Entry({ row, children }: { row?: number; children: ReactNode }): ReactElement {
  return (
    <li>
      {row !== undefined && <span className={styles.row}>{t('Row {row}', { row })}</span>}
      <div className={styles.entry}>{children}</div>
    </li>
  );
}

export function AddedEntry(props: {
  product: Preview['added'][number];
  currency: Currency;
}): ReactElement {
  const { product, currency } = props;
  const { row, name, group, description, allergens, soldOut } = product;
  const secondTexts = Object.entries(secondTextsOf(product))
    .map(([label, value]) => t('{label}: {value}', { label, value }))
    .join(' · ');
  const facts = Object.entries(sellingFactsOf(product, currency)).filter(
    ([label, value]) => value && (label !== t(TITLES.taxRate) || product.taxRate),
  );
  const contains = allergenWords(t, withCodes(allergens));
  return (
    <Entry row={row}>
      <strong>{name}</strong>
      <span>{priceWords(product, currency)}</span>
      <p>{[group, description, contains, soldOut && t('Sold out')].filter(Boolean).join(' · ')}</p>
      {facts.map(([label, value]) => (
        <p key={label}>
          {label === t(TITLES.choices) ? value : t('{label}: {value}', { label, value })}
        </p>
      ))}
      {secondTexts && <p>{secondTexts}</p>}
    </Entry>
  );
}

export function ChangedEntry(props: {
  change: Preview['changed'][number];
  currency: Currency;
}): ReactElement {
  const { change, currency } = props;
  const { before, after } = change;
  const facts = [
    ...changedFacts(before, after, currency),
    ...differences(sellingFactsOf(before, currency), sellingFactsOf(after, currency)),
  ];
  const losesAllergens = lostAllergens(change).length > 0;
  return (
    <Entry row={change.row}>
      <strong>{change.before.name}</strong>
      {facts.map(({ label, from, to }) => (
        <p
          key={label}
          className={label === t('Allergens') && losesAllergens ? styles.danger : undefined}
        >
          {label}: <del>{from}</del> → <ins>{to}</ins>
        </p>
      ))}
      {change.ownPrices > 0 && change.fields.includes('priceCents') && (
        <p>
          {t(
            'A shop’s own price stays as it is, in {count, plural, one {# shop} other {# shops}}.',
            { count: change.ownPrices },
          )}
        </p>
      )}
    </Entry>
  );
}
