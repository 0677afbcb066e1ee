import { ArrowDown, ShoppingBasket } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { CartProps } from '../shop.ts';
import { CartLine } from './cart-line.tsx';
import styles from './cart-lines.module.css';

export function CartLines(cart: CartProps): ReactElement {
  const { lines, priced } = cart;
  const { t } = useLook();
  const ref = useRef<HTMLDivElement>(null);
  const below = useLinesBelow(ref, lines.length);
  const hasPictures = lines.every(({ product }) => product.image);

  return (
    <div ref={ref} className={styles.lines} tabIndex={-1}>
      {lines.length === 0 ? (
        <p className={styles.empty}>
          <ShoppingBasket />
          {t('Your cart is empty. Touch a product to add it.')}
        </p>
      ) : (
        <ul>
          {lines.map((line, at) => {
            const figures = priced.lines[at];
            return (
              figures && (
                <CartLine
                  key={line.id}
                  {...cart}
                  line={line}
                  figures={figures}
                  hasPicture={hasPictures}
                  onEmptied={() => ref.current?.focus({ preventScroll: true })}
                />
              )
            );
          })}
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
