import { formatMoney } from '#shared/shop/money.ts';
import type { Order } from '#shared/shop/order.ts';

/** For the history: an order has just been cancelled, or that has been undone. */
export function cancellationSentence(order: Order, shopName = 'a removed shop'): string {
  const verb = order.status === 'cancelled' ? 'Cancelled' : 'Brought back cancelled';
  const total = formatMoney(order.totalCents, order.currency);
  return `${verb} order ${order.number} (${total}) at ${shopName}.`;
}
