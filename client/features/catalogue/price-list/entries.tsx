import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { withCodes } from '#shared/catalogue/allergen-codes.ts';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import type { Preview } from '#shared/catalogue/price-list/preview.ts';
import type { Currency } from '#shared/core/money.ts';
import styles from './preview.module.css';
import { count, factsOf, lostAllergens, priceWords } from '../wording.ts';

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
          {showsAll ? 'Show fewer' : `Show all ${items.length}`}
        </Button>
      )}
    </section>
  );
}

export function Entry({ row, children }: { row?: number; children: ReactNode }): ReactElement {
  return (
    <li>
      {row !== undefined && <span className={styles.row}>Row {row}</span>}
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
  const contains = allergenWords(t, withCodes(allergens));
  return (
    <Entry row={row}>
      <strong>{name}</strong>
      <span>{priceWords(product, currency)}</span>
      <p>{[group, description, contains, soldOut && 'Sold out'].filter(Boolean).join(' · ')}</p>
    </Entry>
  );
}

export function ChangedEntry(props: {
  change: Preview['changed'][number];
  currency: Currency;
}): ReactElement {
  const { change, currency } = props;
  const before = factsOf(change.before, currency);
  const changes = Object.entries(factsOf(change.after, currency)).filter(
    ([label, value]) => value !== before[label],
  );
  const losesAllergens = lostAllergens(change).length > 0;
  return (
    <Entry row={change.row}>
      <strong>{change.before.name}</strong>
      {changes.map(([label, value]) => (
        <p
          key={label}
          className={label === 'Allergens' && losesAllergens ? styles.danger : undefined}
        >
          {label}: <del>{before[label]}</del> → <ins>{value}</ins>
        </p>
      ))}
      {change.ownPrices > 0 && change.fields.includes('priceCents') && (
        <p>A shop’s own price stays as it is, in {count(change.ownPrices, 'shop')}.</p>
      )}
    </Entry>
  );
}
