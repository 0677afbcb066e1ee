import { useRef } from 'react';
import { explain, request } from '#client/lib/http.ts';
import { useToast, type Toast } from '#client/ui/toast.tsx';
import { Refusal } from '#shared/protocol/refusal.ts';
import { alreadyMessage } from '#shared/shop/order-rules.ts';
import type { MovedOrder, Order, OrderStatus } from '#shared/shop/order.ts';

/** Tells the user how it went, and never rejects. */
export type Move = (order: Order, status: OrderStatus) => Promise<void>;

export function useMove(): Move {
  const show = useToast();
  const hideLast = useRef<() => void>(undefined);

  async function outcomeOf(order: Order, status: OrderStatus): Promise<Toast | undefined> {
    const from = order.status;
    try {
      const moved = await request<MovedOrder>('PATCH', `/api/orders/${order.id}`, { from, status });
      if (moved.wasAlready) return { text: alreadyMessage(moved) };
      // In a rush it would cover the next order's button, and a tap for that would undo this.
      if (status !== 'cancelled') return undefined;
      const action = { label: 'Undo', run: () => void move(moved, from) };
      return { text: `Order ${moved.number} is marked ${moved.status}.`, action };
    } catch (error) {
      const reason = explain(error, 'Please try again.');
      const wasBeaten = error instanceof Refusal && error.code === 'order-moved';
      const lead = wasBeaten
        ? 'Someone else was first.'
        : `Order ${order.number} may not have moved.`;
      return { text: `${lead} ${reason}`, tone: 'error' };
    }
  }

  async function move(order: Order, status: OrderStatus): Promise<void> {
    const toast = await outcomeOf(order, status);
    // One at a time, so that there is no doubt what Undo undoes. An error waits to be read.
    hideLast.current?.();
    const hide = toast && show(toast);
    hideLast.current = toast?.tone ? undefined : hide;
  }

  return move;
}
