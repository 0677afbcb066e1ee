import { formatMoney } from '#shared/core/money.ts';
import type { Order } from '#shared/orders/order.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';

/** For the history: an order has just been cancelled, or that has been undone. */
export function cancellationSentence(order: Order, shop: Shop | undefined): string {
  const verb = order.status === 'cancelled' ? 'Cancelled' : 'Brought back cancelled';
  // Numbers start again each day.
  const isTodays = shop && order.day === localDateAt(Date.now(), shop.timeZone);
  const name = isTodays ? order.number : `${order.number} of ${order.day}`;
  const total = formatMoney(order.totalCents, order.currency);
  return `${verb} order ${name} (${total}) at ${shop?.name ?? 'a removed shop'}.`;
}
