import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Product } from '#shared/catalogue/product.ts';
import styles from './product-grid.module.css';
import { ProductTile } from './product-tile.tsx';
import type { CartProps } from '../shop.ts';

export function ProductGrid({
  products,
  ...cart
}: CartProps & { products: readonly Product[] }): ReactElement {
  if (products.length === 0) return <p>Nothing is on sale here at the moment.</p>;
  const isPlain = products.every(({ image }) => !image);
  return (
    <ul className={clsx(styles.grid, isPlain && styles.plain)}>
      {products.map((product) => (
        <ProductTile key={product.id} {...cart} product={product} isPlain={isPlain} />
      ))}
    </ul>
  );
}
