import { ShoppingBasket } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { isWeighed } from '#shared/shop/pricing.ts';
import { Amount } from './amount.tsx';
import styles from './cart-lines.module.css';
import { Picture } from './picture.tsx';
import type { CartProps } from './shop.ts';
import { costInWords, priceInWords } from './wording.ts';

export function CartLines(cart: CartProps): ReactElement {
  const { lines, currency } = cart;
  const ref = useRef<HTMLDivElement>(null);

  return (
    <div ref={ref} className={styles.lines} tabIndex={-1}>
      {lines.length === 0 ? (
        <p className={styles.empty}>
          <ShoppingBasket />
          Your cart is empty. Touch a product to add it.
        </p>
      ) : (
        <ul>
          {lines.map(({ product, quantity }) => (
            <li key={product.id}>
              <Picture product={product} />
              <div className={styles.words}>
                <h3 dir="auto">{product.name}</h3>
                <p>
                  {priceInWords(product, currency)}
                  {!isWeighed(product.unit) && ' each'}
                </p>
              </div>
              <Amount
                {...cart}
                product={product}
                onEmptied={() => ref.current?.focus({ preventScroll: true })}
              />
              <strong>{costInWords([{ product, quantity }], currency)}</strong>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
