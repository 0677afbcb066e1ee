import { useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { MAX_ORDER_NAME_LENGTH } from '#shared/catalogue/limits.ts';
import { isCartFull } from '#shared/orders/cart.ts';
import { CartLines } from '../cart/cart-lines.tsx';
import { Total } from '../cart/total.tsx';
import { ProductGrid } from '../products/product-grid.tsx';
import type { CartProps, Shop } from '../shop.ts';
import { KioskField } from '../typing/kiosk-field.tsx';
import styles from './review.module.css';

interface ReviewProps extends Pick<Shop, 'boughtWith'> {
  cart: CartProps;
  name: string;
  /** Absent where no name is taken. */
  onName?: (name: string) => void;
}

export function Review({ cart, boughtWith, name, onName }: ReviewProps): ReactElement {
  const { t } = useLook();
  const { products } = cart.onSale;
  // Chosen once, so that it is never swapped, and keeps its place after it has been added.
  const [suggested] = useState(() => {
    const ids = cart.lines.map(({ product }) => product.id);
    const wanted = isCartFull(cart.lines) ? [] : (boughtWith?.(ids) ?? []);
    return wanted
      .flatMap((id) => products.find((product) => product.id === id) ?? [])
      .find(({ id, soldOut }) => !soldOut && !ids.includes(id));
  });
  const current = products.find(({ id, soldOut }) => id === suggested?.id && !soldOut);

  return (
    <div className={styles.review}>
      <Card>
        <CartLines {...cart} />
        <Total priced={cart.priced} />
      </Card>
      {onName && (
        <div className={styles.extras}>
          <div data-void={cart.lines.length === 0 || undefined}>
            <KioskField
              kind="name"
              label={t('Your name (optional)')}
              value={name}
              maxLength={MAX_ORDER_NAME_LENGTH}
              onChange={onName}
            />
          </div>
          {suggested && (
            <section aria-label={t('Often bought with this')} data-void={!current || undefined}>
              <p>{t('Often bought with this')}</p>
              <ProductGrid {...cart} products={[current ?? suggested]} isCompact />
            </section>
          )}
        </div>
      )}
    </div>
  );
}
