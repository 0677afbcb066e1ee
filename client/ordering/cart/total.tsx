import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { formatMoney } from '#shared/core/money.ts';
import { hasEstimate, totalCents } from '#shared/orders/cart.ts';
import type { CartSummary } from '../shop.ts';
import styles from './total.module.css';

/** `cents` is the server's own figure, once there is one. */
export function Total({ lines, currency, cents }: CartSummary & { cents?: number }): ReactElement {
  const { t } = useLook();
  return (
    <p className={styles.total}>
      {t(hasEstimate(lines) ? 'Estimated total' : 'cart|Total')}{' '}
      <strong>{formatMoney(cents ?? totalCents(lines), currency)}</strong>
    </p>
  );
}
