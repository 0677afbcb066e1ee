import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { CartProps } from '../shop.ts';
import styles from './product-grid.module.css';
import { ProductRow, ProductTile } from './product-tile.tsx';

/** A list of up to this many leaves room for larger rows. */
const SHORT_LIST = 6;

interface ProductGridProps extends CartProps {
  products: readonly Product[];
  /** Plain rows, whatever the products. Without this, their photos and their number decide. */
  isCompact?: boolean;
}

export function ProductGrid(props: ProductGridProps): ReactElement {
  const { products, isCompact, ...cart } = props;
  const { t } = useLook();
  if (products.length === 0) return <p>{t('Nothing is on sale here at the moment.')}</p>;
  const isList = isCompact || lacksPhotos(products);
  const isRoomy = isList && !isCompact && products.length <= SHORT_LIST;
  const Item = isList ? ProductRow : ProductTile;
  return (
    <ul className={clsx(isList ? styles.list : styles.grid, isRoomy && styles.roomy)}>
      {products.map((product) => (
        <Item key={product.id} {...cart} product={product} />
      ))}
    </ul>
  );
}

const lacksPhotos = (products: readonly Product[]): boolean =>
  products.filter(({ image }) => image).length < products.length / 2;
