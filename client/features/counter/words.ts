import type { Order, OrderLine, OrderStatus } from '#shared/orders/order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';

export const STATUS_LABELS: Record<OrderStatus, string> = {
  new: 'New',
  preparing: 'Preparing',
  ready: 'Ready',
  collected: 'Collected',
  cancelled: 'Cancelled',
};

/** Numbers start again each day, so an earlier day's order goes by its weekday, or else its date. */
export function dayIfEarlier({ day }: Order, today: string): string | undefined {
  if (day >= today) return undefined;
  const isThisWeek = Date.parse(today) - Date.parse(day) < 7 * DAY_MS;
  return new Date(day).toLocaleDateString('en', {
    timeZone: 'UTC',
    ...(isThisWeek ? { weekday: 'long' } : { dateStyle: 'medium' }),
  });
}

export function nameOf(order: Order, today: string): string {
  const day = dayIfEarlier(order, today);
  return day ? `${day}’s order ${order.number}` : `order ${order.number}`;
}

/** Always grams, as on the scales. */
export const quantityOf = ({ unit, quantity }: OrderLine): string =>
  isWeighed(unit) ? `${quantity} g` : `${quantity} ×`;

export function waitOf({ placedAt }: Order, now: number): string {
  const minutes = Math.floor((now - Date.parse(placedAt)) / MINUTE_MS);
  if (minutes < 1) return 'Just now';
  if (minutes < 120) return `${minutes} min ago`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} h ago` : `${Math.floor(hours / 24)} days ago`;
}
