import { memo, type ReactElement } from 'react';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { menuSoldOutEdit } from '../edits.ts';
import type { Save } from '../use-edits.ts';
import styles from './sold-out.module.css';

interface SoldOutButtonProps {
  product: Product;
  shopId: string;
  save: Save<Menu>;
}

export const SoldOutButton = memo(function SoldOutButton(props: SoldOutButtonProps): ReactElement {
  const { product, shopId, save } = props;
  const { id, name, soldOut } = product;
  return (
    <button
      type="button"
      className={styles.product}
      aria-label={`${name} sold out`}
      aria-pressed={soldOut}
      onClick={() => save(name, menuSoldOutEdit(id, !soldOut, shopId))}
    >
      <bdi>{name}</bdi>
      <span aria-hidden>{soldOut ? 'Sold out' : 'Available'}</span>
    </button>
  );
});
