import { ArrowDown, ShoppingBasket } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { Amount } from './amount.tsx';
import styles from './cart-lines.module.css';
import { Picture } from '../products/picture.tsx';
import type { CartProps } from '../shop.ts';
import { costInWords, nameOf, priceInWords } from '../wording.ts';

export function CartLines(cart: CartProps): ReactElement {
  const { lines, currency } = cart;
  const { t } = useLook();
  const ref = useRef<HTMLDivElement>(null);
  const below = useLinesBelow(ref, lines.length);

  function unitPrice(product: Product): string {
    const price = priceInWords(t, product, currency);
    return isWeighed(product.unit) ? price : t('{price} each', { price });
  }

  return (
    <div ref={ref} className={styles.lines} tabIndex={-1}>
      {lines.length === 0 ? (
        <p className={styles.empty}>
          <ShoppingBasket />
          {t('Your cart is empty. Touch a product to add it.')}
        </p>
      ) : (
        <ul>
          {lines.map((line) => (
            <li key={line.id}>
              <Picture product={line.product} />
              <div className={styles.words}>
                <h3 dir="auto">{nameOf(t, line.product)}</h3>
                <p>{unitPrice(line.product)}</p>
              </div>
              <Amount
                {...cart}
                product={line.product}
                line={line}
                onEmptied={() => ref.current?.focus({ preventScroll: true })}
              />
              <strong>{costInWords(t, [line], currency)}</strong>
            </li>
          ))}
        </ul>
      )}
      {below > 0 && (
        <p className={styles.more} aria-hidden>
          <span>
            <ArrowDown /> {t('{count, number} more below', { count: below })}
          </span>
        </p>
      )}
    </div>
  );
}

/** A list that is cut off between two lines would look complete. */
function useLinesBelow(ref: RefObject<HTMLElement | null>, count: number): number {
  const [below, setBelow] = useState(0);
  useEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    // Offsets hold on a screen that is turned on its side. A line counts until half of it shows.
    const measure = (): void => {
      const middles = [...box.querySelectorAll('li')].map(
        (li) => li.offsetTop + li.offsetHeight / 2,
      );
      setBelow(middles.filter((middle) => middle > box.scrollTop + box.clientHeight).length);
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(box);
    box.addEventListener('scroll', measure);
    return () => {
      resizes.disconnect();
      box.removeEventListener('scroll', measure);
    };
  }, [ref, count]);
  return below;
}
