import { t } from '#client/ui/language/t.ts';
import { msg, type Message } from '#shared/core/message.ts';
import type { Order, OrderStatus } from '#shared/orders/order.ts';
import { calendarInWords } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';

export const STATUS_LABELS: Record<OrderStatus, Message> = {
  new: msg('order|New'),
  preparing: msg('order|Preparing'),
  ready: msg('order|Ready'),
  collected: msg('order|Collected'),
  cancelled: msg('order|Cancelled'),
};

/** Numbers start again each day, so an earlier day's order goes by its weekday, or else its date. */
export function dayIfEarlier({ day }: Order, today: string): string | undefined {
  if (day >= today) return undefined;
  const isThisWeek = Date.parse(today) - Date.parse(day) < 7 * DAY_MS;
  return calendarInWords(
    t,
    Date.parse(day),
    isThisWeek ? { weekday: 'long' } : { dateStyle: 'medium' },
  );
}

export function nameOf(order: Order, today: string): string {
  const day = dayIfEarlier(order, today);
  const { number } = order;
  return day ? t('{day}’s order {number}', { day, number }) : t('order {number}', { number });
}

export function waitOf({ placedAt }: Order, now: number): string {
  const minutes = Math.floor((now - Date.parse(placedAt)) / MINUTE_MS);
  if (minutes < 1) return t('Just now');
  if (minutes < 120) return t('{minutes, number} min ago', { minutes });
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? t('{hours, number} h ago', { hours })
    : t('{days, plural, one {# day} other {# days}} ago', { days: Math.floor(hours / 24) });
}
