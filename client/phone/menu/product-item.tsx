import { clsx } from 'clsx';
import { memo, useRef, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { ProductAmount } from '#client/ordering/cart/amount.tsx';
import { isUnchanged, linesOf } from '#client/ordering/products/own-lines.ts';
import { Picture } from '#client/ordering/products/picture.tsx';
import { ProductPrice } from '#client/ordering/products/product-price.tsx';
import { SmallPrint } from '#client/ordering/products/small-print.tsx';
import type { ProductProps } from '#client/ordering/shop.ts';
import { pieceInWords } from '#client/ordering/wording.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import { isCartFull } from '#shared/orders/cart.ts';
import type { Schedule } from '#shared/schedule/schedule.ts';
import { Marks } from './marks.tsx';
import styles from './product-item.module.css';

interface ItemProps extends ProductProps {
  /** Its group's, where no heading has said them. */
  hours?: Schedule;
  isBeyondReach: boolean;
}

function Item({ hours, isBeyondReach, ...props }: ItemProps): ReactElement {
  const { product, onSale, lines, onOpen } = props;
  const { t } = useLook();
  const addRef = useRef<HTMLButtonElement>(null);
  const { name, description } = textsIn(product, t.language);
  const isOrderable = !product.soldOut && !isBeyondReach;

  return (
    <li
      className={clsx(
        styles.item,
        product.soldOut && styles.soldOut,
        linesOf(props).length > 0 && styles.chosen,
      )}
    >
      <div className={styles.words}>
        <h3 dir="auto">
          {isOrderable && !isCartFull(lines) ? (
            <button type="button" aria-haspopup="dialog" onClick={() => onOpen(product)}>
              {name}
            </button>
          ) : (
            name
          )}
        </h3>
        {description && (
          <p dir="auto" className={styles.description}>
            {description}
          </p>
        )}
        <p className={styles.price}>
          <ProductPrice product={product} onSale={onSale} />{' '}
          {product.pieceWeight && pieceInWords(t, product)}
        </p>
        <SmallPrint {...props} />
        <Marks noticeDays={product.noticeDays} hours={hours} />
      </div>
      <div className={styles.side}>
        {product.image && (
          <div className={styles.picture}>
            <Picture product={product} isSmall />
          </div>
        )}
        {isOrderable ? (
          <ProductAmount
            {...props}
            className={styles.amount}
            addRef={addRef}
            onEmptied={() => addRef.current?.focus()}
          />
        ) : (
          <p className={styles.gone}>{t(product.soldOut ? 'Sold out' : 'Ask at the counter')}</p>
        )}
      </div>
    </li>
  );
}

export const ProductItem = memo(
  Item,
  (before, now) =>
    isUnchanged(before, now) &&
    before.hours === now.hours &&
    before.isBeyondReach === now.isBeyondReach,
);
