import { isOpen, type OrderQueue } from '#shared/orders/order.ts';

/** Whether an order has come between two snapshots, however long apart, and is still open. */
export function hasArrival(before: OrderQueue, after: OrderQueue): boolean {
  const known = new Set(before.orders.map(({ id }) => id));
  // Orders older than this were there all along, beyond the end of a full queue.
  const horizon = before.hasMore ? (before.orders[0]?.placedAt ?? '') : '';
  return after.orders.some(
    (order) => isOpen(order) && !known.has(order.id) && order.placedAt > horizon,
  );
}
