import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Order, OrderLine, OrderStatus } from '#shared/shop/order.ts';
import { isWeighed } from '#shared/shop/pricing.ts';

export const STATUS_LABELS: Record<OrderStatus, string> = {
  new: 'New',
  preparing: 'Preparing',
  ready: 'Ready',
  collected: 'Collected',
  cancelled: 'Cancelled',
};

/** Numbers start again each day, so an earlier day's order goes by its weekday too. */
export function weekdayIfEarlier({ day }: Order, today: string): string | undefined {
  if (day >= today) return undefined;
  return new Date(day).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
}

export function nameOf(order: Order, today: string): string {
  const weekday = weekdayIfEarlier(order, today);
  return weekday ? `${weekday}’s order ${order.number}` : `order ${order.number}`;
}

/** Always grams, as on the scales. */
export const quantityOf = ({ unit, quantity }: OrderLine): string =>
  isWeighed(unit) ? `${quantity} g` : `${quantity} ×`;

export function waitOf({ placedAt }: Order, now: number): string {
  const minutes = Math.floor((now - Date.parse(placedAt)) / MINUTE_MS);
  if (minutes < 1) return 'Just now';
  return minutes < 120 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} h ago`;
}
