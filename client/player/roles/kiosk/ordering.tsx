import type { ReactElement } from 'react';
import { ShopKiosk, type ShopKioskProps } from '#client/ordering/shop-kiosk.tsx';
import type { Attempt, Receipt } from '#client/ordering/shop.ts';
import { hasOwnKeyboard } from '#client/ordering/typing/device.ts';
import { NeedsKeyboard } from '#client/ordering/typing/keyboard-place.tsx';
import { Refusal } from '#shared/core/refusal.ts';
import type { Cart } from '#shared/orders/cart.ts';
import { sendOrder, type OrderApi } from './send-order.ts';

interface OrderingProps extends Omit<ShopKioskProps, 'onSubmit'> {
  api: OrderApi;
  /** The menu may be out of date. */
  onRefused: () => void;
}

/** A shop's kiosk, with the real server behind it. */
export function Ordering({ api, onRefused, ...shop }: OrderingProps): ReactElement {
  const submit = (lines: Cart, attempt: Attempt): Promise<Receipt> =>
    sendOrder(api, lines, attempt).catch((error: unknown) => {
      if (error instanceof Refusal) onRefused();
      throw error;
    });

  return (
    <NeedsKeyboard value={!hasOwnKeyboard(navigator)}>
      <ShopKiosk {...shop} onSubmit={submit} />
    </NeedsKeyboard>
  );
}
