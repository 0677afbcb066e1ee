import { arrivalOf } from '#shared/orders/order-rules.ts';
import { isOpen, type OrderQueue } from '#shared/orders/order.ts';

/** Whether an order has come between two snapshots, however long apart, and is still open. */
export function hasArrival(before: OrderQueue, after: OrderQueue): boolean {
  const known = new Set(before.orders.map(({ id }) => id));
  // Orders older than this were there all along, beyond the end of a full queue.
  const [horizon = ''] = before.hasMore ? before.orders.filter(isOpen).map(arrivalOf).sort() : [];
  return after.orders.some(
    (order) => isOpen(order) && !known.has(order.id) && arrivalOf(order) > horizon,
  );
}

/** Whether there is a customer's cancellation that staff have not been shown. */
export function hasCancellation(before: OrderQueue, after: OrderQueue): boolean {
  return after.cancellations.some(({ id }) => !before.cancellations.some((it) => it.id === id));
}
