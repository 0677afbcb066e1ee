import { clsx } from 'clsx';
import { memo, useRef, type CSSProperties, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import { withDefaultAllergens } from '#shared/orders/as-listed.ts';
import { isCartFull, type CartLine } from '#shared/orders/cart.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import { ProductAmount } from '../cart/amount.tsx';
import type { ProductProps } from '../shop.ts';
import { nameOf, pieceInWords } from '../wording.ts';
import { Picture } from './picture.tsx';
import { ProductPrice } from './product-price.tsx';
import row from './product-row.module.css';
import styles from './product-tile.module.css';

/** A description of up to this length fits beside the price. */
const BRIEF_LENGTH = 16;
/** A longer word would be broken beside the buttons, so its name gets a row of its own. */
const SHORT_WORD_LENGTH = 11;

const longestWordIn = (name: string): number =>
  Math.max(...name.split(/[\s-]/).map(({ length }) => length));

/** How many letters must fit on a line: the longest word, or half of a long name. */
const lettersOf = (name: string): CSSProperties =>
  ({ '--letters': Math.max(name.length / 2, longestWordIn(name)) }) as CSSProperties;

const linesOf = ({ lines, product }: ProductProps): CartLine[] =>
  lines.filter((line) => line.product.id === product.id);

const stateOf = (props: ProductProps): string | false =>
  props.product.soldOut ? clsx(styles.soldOut) : linesOf(props).length > 0 && clsx(styles.chosen);

function Tile(props: ProductProps): ReactElement {
  const { product, onSale } = props;
  const { t } = useLook();
  const { name, description } = textsIn(product, t.language);
  const isBrief = description.length <= BRIEF_LENGTH && product.unit === 'each';
  const hasNameRow = product.image && longestWordIn(name) > SHORT_WORD_LENGTH;
  const heading = <h3 dir="auto">{name}</h3>;

  return (
    <li className={clsx(styles.tile, stateOf(props))}>
      {product.image ? (
        <div className={styles.picture}>
          <Picture product={product} />
        </div>
      ) : (
        <div className={clsx(styles.picture, styles.lettered)} style={lettersOf(name)}>
          {heading}
        </div>
      )}
      {hasNameRow && <div className={styles.longName}>{heading}</div>}
      <div className={styles.words}>
        {product.image && !hasNameRow && heading}
        <p>
          <ProductPrice product={product} onSale={onSale} /> {isBrief && description}
        </p>
      </div>
      <Buttons {...props} />
      <div className={styles.details} data-details>
        {!isBrief && description && <p dir="auto">{description}</p>}
        {product.pieceWeight && <p>{pieceInWords(t, product)}</p>}
        <SmallPrint {...props} />
      </div>
    </li>
  );
}

function Row(props: ProductProps): ReactElement {
  const { product, onSale } = props;
  const { t } = useLook();
  const { name, description } = textsIn(product, t.language);

  return (
    <li className={clsx(row.row, stateOf(props))}>
      {product.image && (
        <div className={row.picture}>
          <Picture product={product} />
        </div>
      )}
      <div className={row.words}>
        <h3 dir="auto">{name}</h3>
        <p>
          <ProductPrice product={product} onSale={onSale} />{' '}
          {product.pieceWeight && pieceInWords(t, product)}
        </p>
        {description && <p dir="auto">{description}</p>}
        <SmallPrint {...props} />
      </div>
      <div className={row.buttons}>
        <Buttons {...props} />
      </div>
    </li>
  );
}

function Buttons(props: ProductProps): ReactElement {
  const { t } = useLook();
  const addRef = useRef<HTMLButtonElement>(null);
  if (props.product.soldOut)
    return <p className={clsx(styles.quantity, styles.gone)}>{t('Sold out')}</p>;
  return (
    <ProductAmount
      {...props}
      className={styles.quantity}
      addRef={addRef}
      onEmptied={() => addRef.current?.focus()}
    />
  );
}

/** What there is to choose, and the allergens of whoever leaves those choices as they are. */
function SmallPrint({ product, onSale }: ProductProps): ReactElement {
  const { t, isLanguageAssumed } = useLook();
  const sets = setsOf(product, onSale.optionSets).map((set) => nameOf(t, set));
  const allergens = allergenWords(t, withDefaultAllergens(product, onSale), isLanguageAssumed);
  return (
    <>
      {sets.length > 0 && <p>{t('Your choice: {sets}', { sets: sets.join(', ') })}</p>}
      {allergens && <p className={styles.allergens}>{allergens}</p>}
    </>
  );
}

/** A group may have hundreds of products, and a touch changes one. The handlers hold no state. */
function isUnchanged(before: ProductProps, now: ProductProps): boolean {
  return (
    before.product === now.product &&
    before.onSale === now.onSale &&
    isCartFull(before.lines) === isCartFull(now.lines) &&
    linesOf(before).length + linesOf(now).length === 0
  );
}

export const ProductTile = memo(Tile, isUnchanged);
export const ProductRow = memo(Row, isUnchanged);
