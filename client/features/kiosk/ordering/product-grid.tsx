import type { ReactElement } from 'react';
import type { Product } from '#shared/shop/product.ts';
import styles from './product-grid.module.css';
import { ProductTile } from './product-tile.tsx';
import type { CartProps } from './shop.ts';

export function ProductGrid({
  products,
  lines,
  currency,
  onChange,
}: CartProps & { products: readonly Product[] }): ReactElement {
  if (products.length === 0) return <p>Nothing is on sale here at the moment.</p>;
  return (
    <ul className={styles.grid}>
      {products.map((product) => (
        <ProductTile
          key={product.id}
          product={product}
          currency={currency}
          quantity={lines.find((line) => line.product.id === product.id)?.quantity ?? 0}
          onChange={(change) => onChange(product.id, change)}
        />
      ))}
    </ul>
  );
}
