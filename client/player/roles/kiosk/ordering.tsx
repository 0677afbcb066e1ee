import { useMemo, type ReactElement } from 'react';
import { Kiosk } from '#client/ordering/kiosk.tsx';
import type { Attempt, Receipt } from '#client/ordering/shop.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { CartLine } from '#shared/orders/cart.ts';
import styles from './kiosk-screen.module.css';
import { sendOrder, type Till } from './send-order.ts';

interface OrderingProps {
  name: string;
  till: Till;
  menu: Menu;
  isOffline: boolean;
  isClosed: boolean;
  onDeserted: () => void;
  /** The menu may be out of date. */
  onRefused: () => void;
}

/** The demo's kiosk, with a shop's menu and a real till behind it. */
export function Ordering({ till, menu, onRefused, ...shop }: OrderingProps): ReactElement {
  const { groups, products, currency } = menu;
  const steps = useMemo(
    () => groups.map((group) => ({ group, label: group, title: group })),
    [groups],
  );

  const submit = (lines: readonly CartLine[], attempt: Attempt): Promise<Receipt> =>
    sendOrder(till, lines, attempt).catch((error: unknown) => {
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
