import { clsx } from 'clsx';
import { useRef, type ReactElement } from 'react';
import { formatMoney, type Currency } from '#shared/shop/money.ts';
import type { Product } from '#shared/shop/product.ts';
import styles from './product-tile.module.css';
import { Quantity } from './quantity.tsx';

interface ProductTileProps {
  product: Product;
  currency: Currency;
  quantity: number;
  onChange: (change: number) => void;
}

export function ProductTile({
  product,
  currency,
  quantity,
  onChange,
}: ProductTileProps): ReactElement {
  const addRef = useRef<HTMLButtonElement>(null);

  function change(by: number): void {
    // The minus button is about to go, and would take the keyboard's place with it.
    if (quantity + by === 0) addRef.current?.focus();
    onChange(by);
  }

  return (
    <li className={clsx(styles.tile, quantity > 0 && styles.chosen)}>
      <div className={styles.picture}>
        <img src={product.image} alt="" />
      </div>
      <div className={styles.words}>
        <h3>{product.name}</h3>
        <p>
          <strong>{formatMoney(product.priceCents, currency)}</strong> {product.description}
        </p>
      </div>
      <Quantity
        name={product.name}
        quantity={quantity}
        onChange={change}
        className={styles.quantity}
        addRef={addRef}
      />
    </li>
  );
}
