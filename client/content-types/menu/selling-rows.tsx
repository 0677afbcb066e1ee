import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Look } from '#client/drawing/look.ts';
import type { Choice } from '#shared/catalogue/option-set.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import type { Translate } from '#shared/core/message.ts';
import { formatMoney } from '#shared/core/money.ts';
import { sumOf } from '#shared/feed/board-measures.ts';
import { noticeInWords } from '#shared/orders/notice.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import type { UnitPrice } from '#shared/orders/unit-price.ts';
import type { Selling } from './columns.tsx';
import { PRICE, SMALL_LINE, type Measured } from './divide.ts';
import { inBoth, nameIn, perOf } from './selling-words.tsx';
import styles from './selling.module.css';
import type { Listing, Size } from './sold.ts';

// In ems of a name. They are a little too wide, so that a column's cells are equal in any typeface.
const DIGIT = 0.64;
const POINT = 0.34;
const SMALL_LETTER = 0.36;
const GAP = 0.6;
/** A longer word in a size's name is broken. */
const LONGEST_WORD = 12;

type Rows = Omit<Selling, 'footOf'> & { measured: (product: Product) => Measured };

export function rowsOf(menu: Menu, listings: Map<string, Listing>, look: Look): Rows {
  const { t, secondT = t } = look;
  const money = (cents: number): string => formatMoney(cents, menu.currency);
  const sizesOf = (product?: Product): Size[] => listings.get(product?.id ?? '')?.sizes ?? [];
  const namesOf = (choice: Choice): string[] => [nameIn(t, choice), nameIn(secondT, choice)];
  const headingOf = (product?: Product): string =>
    JSON.stringify(sizesOf(product).map(({ choice }) => namesOf(choice)));
  const widthOf = (cents: number): number =>
    sumOf(money(cents).split(''), (sign) => (/[\s.,]/.test(sign) ? POINT : DIGIT));

  // By group, so that its columns line up. The usual price sets them, so no offer moves them.
  const cellWidths = new Map<string, number>();
  /** The products whose sizes differ from those of the last in their group that has any. */
  const headed = new Set<string>();
  let last: Product | undefined;
  for (const product of menu.products.filter((each) => sizesOf(each).length > 0)) {
    const widths = sizesOf(product).map(({ choice, usualCents }) => {
      const words = namesOf(choice).join(' ').split(' ');
      const letters = Math.min(Math.max(...words.map(({ length }) => length)), LONGEST_WORD);
      const price = widthOf(usualCents) + perOf(product).length * SMALL_LETTER;
      return GAP + Math.max(price, letters * SMALL_LETTER);
    });
    cellWidths.set(product.group, Math.max(cellWidths.get(product.group) ?? 0, ...widths));
    if (last?.group !== product.group || headingOf(last) !== headingOf(product))
      headed.add(product.id);
    last = product;
  }
  const cellOf = ({ group }: Product): { width: string } => ({
    width: `${cellWidths.get(group)}em`,
  });
  /** The nearest row above, in the same column, that has sizes. */
  const sizedAbove = (product: Product, rows: Product[]): Product | undefined =>
    rows
      .slice(0, rows.indexOf(product))
      .filter((each) => sizesOf(each).length > 0)
      .pop();

  /** What is weighed has no size to name, so a rule ends the columns above it. */
  const isRuledOff = (product?: Product): boolean =>
    product !== undefined && product.unit !== 'each' && sizesOf(product).length === 0;

  function amount(product: Product, { priceCents }: UnitPrice): ReactElement {
    return (
      <b dir="ltr">
        {money(priceCents)}
        {perOf(product) && <small>{perOf(product)}</small>}
      </b>
    );
  }

  function cell(product: Product, size: Size): ReactElement {
    const isSoldOut = size.choice.soldOut && !product.soldOut;
    return (
      <span key={size.choice.id} className={styles.cell} style={cellOf(product)}>
        <span className={isSoldOut ? styles.gone : undefined}>
          <span>
            {size.offer && <del dir="ltr">{money(size.usualCents)}</del>}
            {amount(product, size)}
          </span>
        </span>
        {isSoldOut && <mark>{inBoth(look, (t) => t('Sold out'))}</mark>}
      </span>
    );
  }

  /** Or a price under the sizes' names would be read as that of the last size. */
  function labelOf(product: Product, rows: Product[]): ReactElement | undefined {
    const { pricedSize } = listings.get(product.id) as Listing;
    if (pricedSize) return inBoth(look, (t) => nameIn(t, pricedSize));
    const hasOneSize = product.unit === 'each' && sizedAbove(product, rows);
    return hasOneSize ? inBoth(look, (t) => t('one size')) : undefined;
  }

  function priceOf(product: Product, rows: Product[]): ReactNode {
    const { price, sizes, pricedSize } = listings.get(product.id) as Listing;
    const label = labelOf(product, rows);
    const content =
      sizes.length > 0 ? (
        sizes.map((size) => cell(product, size))
      ) : (
        <>
          {label && (
            <span className={clsx(styles.label, !pricedSize && styles.oneSize)}>{label}</span>
          )}
          {price.offer && (
            <span className={styles.was}>
              {t('price|was')} <del dir="ltr">{money(price.usualCents)}</del>
            </span>
          )}
          {amount(product, price)}
        </>
      );
    // A sold-out product keeps its prices' room.
    return <span className={clsx(styles.prices, product.soldOut && styles.gone)}>{content}</span>;
  }

  function headOf(product: Product, rows: Product[]): ReactNode {
    const sizes = sizesOf(product);
    const above = rows[rows.indexOf(product) - 1];
    if (sizes.length === 0)
      return isRuledOff(product) && sizesOf(above).length > 0 && <hr className={styles.rule} />;
    const isRepeated =
      !isRuledOff(above) && headingOf(sizedAbove(product, rows)) === headingOf(product);
    return (
      <header className={styles.sizes} data-repeated={isRepeated}>
        {sizes.map(({ choice }) => (
          <span key={choice.id} style={cellOf(product)}>
            <small>{inBoth(look, (t) => nameIn(t, choice))}</small>
          </span>
        ))}
      </header>
    );
  }

  function noteOf(product: Product): ReactNode {
    const { bundles, sizes } = listings.get(product.id) as Listing;
    const { unit, pieceWeight, noticeDays, soldOut } = product;
    if (bundles.length === 0 && !pieceWeight && !noticeDays) return undefined;
    const bundleIn = (t: Translate, count: number, price: string): string =>
      t(sizes.length > 0 ? '{count, number} from {price}' : '{count, number} for {price}', {
        count,
        price,
      });
    return (
      <p className={styles.note}>
        {bundles.map(({ count, cents }) => (
          <strong key={count} className={soldOut ? styles.gone : undefined}>
            {inBoth(look, (t) => bundleIn(t, count, money(cents)))}
          </strong>
        ))}
        {noticeDays && (
          <strong className={styles.notice}>
            {inBoth(look, (t) => t(noticeInWords(noticeDays)))}
          </strong>
        )}
        {pieceWeight &&
          inBoth(look, (t) => t('about {weight} each', { weight: weightIn(t, unit, pieceWeight) }))}
      </p>
    );
  }

  function measured(product: Product): Measured {
    const { price, sizes, bundles, pricedSize } = listings.get(product.id) as Listing;
    const label = Math.max(
      0,
      ...(pricedSize ? namesOf(pricedSize) : []).map(({ length }) => length),
    );
    const cells = sizes.length * (cellWidths.get(product.group) ?? 0);
    const was = price.offer ? 0.62 * widthOf(price.usualCents) + 1.6 : 0;
    const lines = [
      headed.has(product.id),
      sizes.some(({ offer }) => offer),
      bundles.length > 0 || product.pieceWeight || product.noticeDays,
    ];
    return {
      ...product,
      moreWidth: cells > 0 ? cells + 1 - PRICE : was + label * SMALL_LETTER,
      moreHeight: SMALL_LINE * lines.filter(Boolean).length,
    };
  }

  return { headOf, priceOf, noteOf, measured };
}
