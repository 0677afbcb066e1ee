import type { ReactElement, ReactNode } from 'react';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import { WEIGHT_SYMBOLS } from '#shared/catalogue/price-words.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { groupIn, textsIn, type Texts } from '#shared/catalogue/texts.ts';
import type { Translate } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import { useLook, type Look } from '#client/drawing/look.ts';
import styles from './board.module.css';

/** What sizes, choices, offers and tax add. `rows` are a group's products in one column. */
export interface Selling {
  headOf: (product: Product, rows: Product[]) => ReactNode;
  /** In place of its plain price. */
  priceOf: (product: Product, rows: Product[]) => ReactNode;
  noteOf: (product: Product) => ReactNode;
  footOf: (products: Product[]) => ReactNode;
}

/** What a style adds to the plain list. */
export interface Additions extends Partial<Selling> {
  className?: string;
  pictureOf?: (product: Product) => ReactNode;
  /** They stand for the small print, and the legend explains them. */
  marksOf?: (product: Product) => ReactNode;
  legendOf?: (products: Product[]) => ReactNode;
}

type Words = Texts & { allergens: string };

const wordsOf = (product: Product, t: Translate, isLanguageAssumed?: boolean): Words => ({
  ...textsIn(product, t.language),
  allergens: allergenWords(t, product, isLanguageAssumed),
});

function smallPrint({ description, allergens }: Words, language?: string): ReactElement {
  return (
    <p lang={language}>
      {description && (
        <span>
          <bdi>{description}</bdi>
          {'\u2002'}
        </span>
      )}
      {allergens && <em dir="ltr">{allergens}</em>}
    </p>
  );
}

function rowOf(
  product: Product,
  rows: Product[],
  currency: Currency,
  look: Look,
  adds: Additions,
): ReactElement {
  const { t, secondT, isLanguageAssumed } = look;
  const { id, unit, priceCents, soldOut } = product;
  const first = wordsOf(product, t, isLanguageAssumed);
  const { name } = first;
  // The second language says only what reads differently in it.
  const second = wordsOf(product, secondT ?? t);
  for (const part of ['name', 'description', 'allergens'] as const)
    if (second[part] === first[part]) second[part] = '';
  const price = formatMoney(priceCents, currency);
  const per = unit === 'each' ? '' : `/${WEIGHT_SYMBOLS[unit]}`;
  return (
    <li key={id}>
      {adds.pictureOf?.(product)}
      {adds.headOf?.(product, rows)}
      <div className={styles.line}>
        <span>
          {soldOut ? <s dir="auto">{name}</s> : <bdi>{name}</bdi>}
          {adds.marksOf?.(product)}
        </span>
        <div>
          <i />
          {adds.priceOf?.(product, rows) ?? (
            <b dir="ltr" data-room={soldOut ? price : ''}>
              {!soldOut && price}
              <small data-room={soldOut ? per : ''}>{!soldOut && per}</small>
            </b>
          )}
          {soldOut && (
            <mark>
              {t('Sold out')}
              {secondT && <span lang={secondT.language}>{secondT('Sold out')}</span>}
            </mark>
          )}
        </div>
      </div>
      {secondT && (
        <div className={styles.second} lang={secondT.language}>
          <bdi>{second.name}</bdi>
        </div>
      )}
      {adds.noteOf?.(product)}
      {!adds.marksOf && smallPrint(first)}
      {!adds.marksOf && secondT && smallPrint(second, secondT.language)}
    </li>
  );
}

interface ColumnsProps {
  columns: Product[][];
  /** All of the board's, which tell whether a group began in an earlier column. */
  products: Product[];
  menu: Menu;
  adds: Additions;
}

export function Columns({ columns, products, menu, adds }: ColumnsProps): ReactElement {
  const look = useLook();
  const { t, secondT = t } = look;
  const shown = ([] as Product[]).concat(...columns);

  function sectionOf(group: string, column: Product[]): ReactElement {
    const rows = column.filter((product) => product.group === group);
    const name = groupIn(menu, group, t.language);
    const second = groupIn(menu, group, secondT.language);
    const runsOn = products.find((product) => product.group === group) !== rows[0];
    return (
      <section key={group} dir="auto">
        <h3>
          {name}
          {second !== name && <small lang={secondT.language}>{second}</small>}
          {runsOn && <small className={styles.continued}>{t('continued')}</small>}
        </h3>
        <ul>{rows.map((product) => rowOf(product, rows, menu.currency, look, adds))}</ul>
      </section>
    );
  }

  return (
    <>
      <div className={styles.box} data-brief>
        <div className={styles.columns}>
          {columns.map((column, place) => (
            <div key={place}>
              {[...new Set(column.map(({ group }) => group))].map((each) =>
                sectionOf(each, column),
              )}
            </div>
          ))}
        </div>
      </div>
      {adds.footOf?.(shown)}
      {adds.legendOf?.(shown)}
    </>
  );
}
