import type { ReactElement } from 'react';
import { totalCents } from '#shared/shop/cart.ts';
import { formatMoney } from '#shared/shop/money.ts';
import type { CartProps } from './shop.ts';
import styles from './total.module.css';

export function Total({ lines, currency }: Omit<CartProps, 'onChange'>): ReactElement {
  return (
    <p className={styles.total}>
      Total <strong>{formatMoney(totalCents(lines), currency)}</strong>
    </p>
  );
}
