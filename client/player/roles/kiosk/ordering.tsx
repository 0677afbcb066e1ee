import { useMemo, type ReactElement } from 'react';
import { Kiosk } from '#client/ordering/kiosk.tsx';
import type { Attempt, Receipt } from '#client/ordering/shop.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Cart } from '#shared/orders/cart.ts';
import styles from './kiosk-screen.module.css';
import { sendOrder, type OrderApi } from './send-order.ts';

interface OrderingProps {
  name: string;
  api: OrderApi;
  menu: Menu;
  isOffline: boolean;
  isClosed: boolean;
  onDeserted: () => void;
  /** The menu may be out of date. */
  onRefused: () => void;
}

/** The demo's kiosk, with a shop's menu and the real server behind it. */
export function Ordering({ api, menu, onRefused, ...shop }: OrderingProps): ReactElement {
  const { groups, products, currency } = menu;
  const steps = useMemo(
    () => groups.map((group) => ({ group, label: group, title: group })),
    [groups],
  );

  const submit = (lines: Cart, attempt: Attempt): Promise<Receipt> =>
    sendOrder(api, lines, attempt).catch((error: unknown) => {
      if (error instanceof Refusal) onRefused();
      throw error;
    });

  return (
    <div className={styles.ordering}>
      <Kiosk
        {...shop}
        tagline="Order here, and pay at the counter"
        products={products}
        steps={steps}
        currency={currency}
        onSubmit={submit}
      />
    </div>
  );
}
