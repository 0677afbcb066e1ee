import type { ReactElement } from 'react';
import { formatMoney } from '#shared/core/money.ts';
import { hasEstimate, totalCents } from '#shared/orders/cart.ts';
import type { CartSummary } from '../shop.ts';
import styles from './total.module.css';

/** `cents` is the server's own figure, once there is one. */
export function Total({ lines, currency, cents }: CartSummary & { cents?: number }): ReactElement {
  return (
    <p className={styles.total}>
      {hasEstimate(lines) ? 'Estimated total' : 'Total'}{' '}
      <strong>{formatMoney(cents ?? totalCents(lines), currency)}</strong>
    </p>
  );
}
