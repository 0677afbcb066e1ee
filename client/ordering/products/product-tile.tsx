import { clsx } from 'clsx';
import { memo, useRef, type CSSProperties, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import { ProductAmount } from '../cart/amount.tsx';
import type { ProductProps } from '../shop.ts';
import { pieceInWords } from '../wording.ts';
import { isUnchanged, linesOf } from './own-lines.ts';
import { Picture } from './picture.tsx';
import { ProductPrice } from './product-price.tsx';
import row from './product-row.module.css';
import styles from './product-tile.module.css';
import { SmallPrint } from './small-print.tsx';

/** A description of up to this length fits beside the price. */
const BRIEF_LENGTH = 16;
/** A longer word would be broken beside the buttons, so its name gets a row of its own. */
const SHORT_WORD_LENGTH = 11;

const longestWordIn = (name: string): number =>
  Math.max(...name.split(/[\s-]/).map(({ length }) => length));

/** How many letters must fit on a line: the longest word, or half of a long name. */
const lettersOf = (name: string): CSSProperties =>
  ({ '--letters': Math.max(name.length / 2, longestWordIn(name)) }) as CSSProperties;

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

export const ProductTile = memo(Tile, isUnchanged);
export const ProductRow = memo(Row, isUnchanged);
