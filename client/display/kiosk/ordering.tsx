import { useMemo, useRef, type MouseEvent, type ReactElement } from 'react';
import { Kiosk } from '#client/ordering/kiosk.tsx';
import type { Attempt, Receipt } from '#client/ordering/shop.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { CartLine } from '#shared/shop/cart.ts';
import type { Menu } from '#shared/shop/product.ts';
import styles from './kiosk-screen.module.css';
import { sendOrder } from './send-order.ts';

const PAY = 'Please pay at the counter.';
const PAY_BY_WEIGHT = `${PAY} The final price depends on the weight.`;

interface OrderingProps {
  name: string;
  token: string;
  menu: Menu;
  isOffline: boolean;
  onDeserted: () => void;
  /** The menu may be out of date. */
  onRefused: () => void;
}

/** The demo's kiosk, with a shop's menu and a real till behind it. */
export function Ordering({ token, menu, onRefused, ...shop }: OrderingProps): ReactElement {
  const { groups, products, currency } = menu;
  const steps = useMemo(
    () => groups.map((group) => ({ group, label: group, title: group })),
    [groups],
  );

  // The second half of a double tap on the idle screen would land on a product, and add it.
  const hasBeenTapped = useRef(false);
  function dropStrayTap(event: MouseEvent): void {
    hasBeenTapped.current ||= event.detail <= 1;
    if (!hasBeenTapped.current) event.stopPropagation();
  }

  async function submit(lines: readonly CartLine[], attempt: Attempt): Promise<Receipt> {
    const order = await sendOrder({ url: '/api/orders', token }, lines, attempt).catch(
      (error: unknown) => {
        if (error instanceof Refusal) onRefused();
        throw error;
      },
    );
    return { order, note: order.isEstimate ? PAY_BY_WEIGHT : PAY };
  }

  return (
    <div className={styles.ordering} onClickCapture={dropStrayTap}>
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
