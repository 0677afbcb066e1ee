import { clsx } from 'clsx';
import { memo, useRef, type CSSProperties, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import { isCartFull, lineWith } from '#shared/orders/cart.ts';
import { Amount } from '../cart/amount.tsx';
import { Picture } from './picture.tsx';
import grid from './product-grid.module.css';
import styles from './product-tile.module.css';
import type { CartProps, ProductProps } from '../shop.ts';
import { priceInWords } from '../wording.ts';

/** A description of up to this length fits beside the price. */
const BRIEF_LENGTH = 16;
/** A longer word would be broken beside the buttons, so its name gets a row of its own. */
const SHORT_WORD_LENGTH = 11;
/** Up to this many products with no image fill the screen as cards. More are easier to scan as a list. */
const MAX_CARDS = 6;

interface ProductTileProps extends ProductProps {
  /** Leaves no room for a picture. */
  isPlain: boolean;
}

const longestWordIn = (name: string): number =>
  Math.max(...name.split(/[\s-]/).map(({ length }) => length));

/** How many letters must fit on a line: the longest word, or half of a long name. */
const lettersOf = (name: string): CSSProperties =>
  ({ '--letters': Math.max(name.length / 2, longestWordIn(name)) }) as CSSProperties;

function Tile({ isPlain, ...props }: ProductTileProps): ReactElement {
  const { product, line, currency } = props;
  const { t, isLanguageAssumed } = useLook();
  const addRef = useRef<HTMLButtonElement>(null);
  const { name, description } = textsIn(product, t.language);
  const { allergens, unit, soldOut } = product;
  const isBrief = description.length <= BRIEF_LENGTH && unit === 'each';
  const isLettered = !isPlain && !product.image;
  const hasNameRow = !isLettered && longestWordIn(name) > SHORT_WORD_LENGTH;
  const heading = <h3 dir="auto">{name}</h3>;

  return (
    <li
      className={clsx(
        styles.tile,
        line && styles.chosen,
        isPlain && styles.plain,
        soldOut && styles.soldOut,
      )}
    >
      {isLettered && (
        <div className={clsx(styles.picture, styles.lettered)} style={lettersOf(name)}>
          {heading}
        </div>
      )}
      {product.image && (
        <div className={styles.picture}>
          <Picture product={product} />
        </div>
      )}
      {hasNameRow && <div className={styles.longName}>{heading}</div>}
      <div className={styles.words}>
        {!isLettered && !hasNameRow && heading}
        <p>
          <strong>{priceInWords(t, product, currency)}</strong> {isBrief && description}
        </p>
      </div>
      {soldOut ? (
        <p className={clsx(styles.quantity, styles.gone)}>{t('Sold out')}</p>
      ) : (
        <Amount
          {...props}
          className={styles.quantity}
          addRef={addRef}
          onEmptied={() => addRef.current?.focus()}
        />
      )}
      <div className={styles.details} data-details>
        {!isBrief && description && <p dir="auto">{description}</p>}
        {allergens.length > 0 && (
          <p className={styles.allergens}>{allergenWords(t, product, isLanguageAssumed)}</p>
        )}
      </div>
    </li>
  );
}

/** A group may have hundreds of products, and a touch changes one. The handlers hold no state. */
const ProductTile = memo(
  Tile,
  (before, { product, line, isPlain, currency, lines }) =>
    before.product === product &&
    before.isPlain === isPlain &&
    before.currency === currency &&
    before.line?.id === line?.id &&
    before.line?.quantity === line?.quantity &&
    isCartFull(before.lines) === isCartFull(lines),
);

export function ProductGrid({
  products,
  ...cart
}: CartProps & { products: readonly Product[] }): ReactElement {
  const { t } = useLook();
  if (products.length === 0) return <p>{t('Nothing is on sale here at the moment.')}</p>;
  const isPlain = products.length > MAX_CARDS && products.every(({ image }) => !image);
  return (
    <ul className={clsx(grid.grid, isPlain && grid.plain)}>
      {products.map((product) => (
        <ProductTile
          key={product.id}
          {...cart}
          product={product}
          line={lineWith(cart.lines, product)}
          isPlain={isPlain}
        />
      ))}
    </ul>
  );
}
