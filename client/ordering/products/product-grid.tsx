import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { CartProps } from '../shop.ts';
import styles from './product-grid.module.css';
import { ProductRow, ProductTile } from './product-tile.tsx';

interface ProductGridProps extends CartProps {
  products: readonly Product[];
  /** By default, where most products have no photo. */
  isList?: boolean;
}

export function ProductGrid(props: ProductGridProps): ReactElement {
  const { products, isList = lacksPhotos(products), ...cart } = props;
  const { t } = useLook();
  if (products.length === 0) return <p>{t('Nothing is on sale here at the moment.')}</p>;
  const Item = isList ? ProductRow : ProductTile;
  return (
    <ul className={isList ? styles.list : styles.grid}>
      {products.map((product) => (
        <Item key={product.id} {...cart} product={product} />
      ))}
    </ul>
  );
}

const lacksPhotos = (products: readonly Product[]): boolean =>
  products.filter(({ image }) => image).length < products.length / 2;
