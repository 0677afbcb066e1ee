import { ShoppingBasket } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { lineCents, type CartLine } from '#shared/shop/cart.ts';
import { formatMoney } from '#shared/shop/money.ts';
import styles from './cart-lines.module.css';
import { Quantity } from './quantity.tsx';
import type { CartProps } from './shop.ts';

export function CartLines({ lines, currency, onChange }: CartProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  function change({ product, quantity }: CartLine, by: number): void {
    // The line is about to go, and would take the keyboard's place with it.
    if (quantity + by === 0) ref.current?.focus({ preventScroll: true });
    onChange(product.id, by);
  }

  return (
    <div ref={ref} className={styles.lines} tabIndex={-1}>
      {lines.length === 0 ? (
        <p className={styles.empty}>
          <ShoppingBasket />
          Your cart is empty. Touch a product to add it.
        </p>
      ) : (
        <ul>
          {lines.map((line) => (
            <li key={line.product.id}>
              <img src={line.product.image} alt="" />
              <div className={styles.words}>
                <h3>{line.product.name}</h3>
                <p>{formatMoney(line.product.priceCents, currency)} each</p>
              </div>
              <Quantity
                name={line.product.name}
                quantity={line.quantity}
                onChange={(by) => change(line, by)}
              />
              <strong>{formatMoney(lineCents(line), currency)}</strong>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
