import { useEffect, useRef, useState } from 'react';
import { api, explain } from '#client/data/http.ts';
import { t } from '#client/ui/language/t.ts';
import { useToast, type Toast } from '#client/ui/status/toast.tsx';
import { Refusal } from '#shared/core/refusal.ts';
import { alreadyMessage } from '#shared/orders/order-rules.ts';
import type { Order, OrderQueue, OrderStatus } from '#shared/orders/order.ts';

const BEATEN_MS = 10_000;

/** Tells the user how it went, and never rejects. */
export type Move = (order: Order, status: OrderStatus) => Promise<void>;

/** An error about a move that may not have been made. */
interface Failure {
  order: Order;
  hide: () => void;
}

/** The queue, or a day of pre-orders. */
export type Listed = Pick<OrderQueue, 'orders'>;

export const latestOf = (order: Order, { orders }: Listed): Order =>
  orders.find(({ id }) => id === order.id) ?? order;

/** The order that is given to the move may be behind `queue`, while its card holds its place. */
export function useMove(queue: Listed, isOnline: boolean, weigh: (order: Order) => void): Move {
  const show = useToast();
  const hideLast = useRef<() => void>(undefined);
  const [failures] = useState(() => new Map<string, Failure>());
  const [failureCount, setFailureCount] = useState(0);

  // An error waits to be read, but not once its order has moved or the connection has come back.
  useEffect(() => {
    for (const [id, { order, hide }] of failures) {
      if (latestOf(order, queue).status === order.status) continue;
      hide();
      failures.delete(id);
    }
  }, [failures, failureCount, queue]);
  useEffect(() => {
    if (isOnline) failures.forEach(({ hide }) => hide());
  }, [failures, isOnline]);

  /** One at a time, so that there is no doubt what Undo undoes. */
  function tell(toast?: Toast): void {
    hideLast.current?.();
    hideLast.current = toast && show(toast);
  }

  async function send(order: Order, status: OrderStatus): Promise<void> {
    const { number, status: from } = order;
    failures.get(order.id)?.hide();
    try {
      const moved = await api('PATCH /api/orders/:orderId', {
        orderId: order.id,
        body: { from, status },
      });
      if (moved.wasAlready) return tell({ text: t(alreadyMessage(moved)) });
      if (status === 'collected' && moved.isEstimate) {
        const text = t('Order {number} was not weighed, so its total is an estimate.', { number });
        return tell({ text, action: { label: t('Weigh'), run: () => weigh(moved) } });
      }
      // In a rush it would cover the next order's button, and a tap for that would undo this.
      if (status !== 'cancelled') return tell();
      const action = { label: t('order|Undo'), run: () => void send(moved, from) };
      tell({ text: t('Order {number} is marked cancelled.', { number }), action });
    } catch (error) {
      const reason = explain(error, t('Please try again.'));
      if (error instanceof Refusal && error.code === 'order-moved') {
        const text = t('Someone else was first. {reason}', { reason });
        setTimeout(show({ text, tone: 'error' }), BEATEN_MS);
        return;
      }
      // A refusal to bring an order back leaves no doubt.
      if (error instanceof Refusal && error.code === 'slot-full')
        return tell({ text: reason, tone: 'error' });
      const text = t('Order {number} may not have moved. {reason}', { number, reason });
      failures.get(order.id)?.hide();
      failures.set(order.id, { order, hide: show({ text, tone: 'error' }) });
      setFailureCount((count) => count + 1);
    }
  }

  return async (shown, status) => {
    const order = latestOf(shown, queue);
    // Having been started does not stand in the way of being ready.
    const isOnCourse = order.status === 'preparing' && shown.status === 'new' && status === 'ready';
    if (order.status === shown.status || isOnCourse) await send(order, status);
    else tell({ text: t(alreadyMessage(order)) });
  };
}
