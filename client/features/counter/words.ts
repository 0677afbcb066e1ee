import { t } from '#client/ui/language/t.ts';
import type { Order } from '#shared/orders/order.ts';
import { calendarInWords, timeInWords, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, MINUTE_MS, wallTimeAt } from '#shared/schedule/zone.ts';

/**
 * Numbers start again each day, so another day's order goes by its date, or by its weekday if that
 * is within the last week.
 */
export function dayIfOther({ day }: Order, today: string): string | undefined {
  if (day === today) return undefined;
  if (day > today) return weekdayAndDate(t, Date.parse(day), Date.parse(today));
  const isThisWeek = Date.parse(today) - Date.parse(day) < 7 * DAY_MS;
  return calendarInWords(
    t,
    Date.parse(day),
    isThisWeek ? { weekday: 'long' } : { dateStyle: 'medium' },
  );
}

export function nameOf(order: Order, today: string): string {
  const day = dayIfOther(order, today);
  const { number } = order;
  if (!day) return t('order {number}', { number });
  return t(order.day > today ? 'order {number} for {day}' : '{day}’s order {number}', {
    day,
    number,
  });
}

export const ordersInWords = (count: number): string =>
  t('{count, plural, one {# order} other {# orders}}', { count });

/** "14:30", with the date if the order is not of the trading day `today`. */
export function pickupInWords({ pickupAt, day }: Order, timeZone: string, today: string): string {
  if (!pickupAt) return t('As soon as possible');
  const wallTime = wallTimeAt(Date.parse(pickupAt), timeZone);
  const time = timeInWords(t, wallTime);
  if (day === today) return time;
  return `${weekdayAndDate(t, Date.parse(day), Date.parse(today))} · ${time}`;
}

/** Its pickup time has passed, and the shop has not made it. */
export const isLate = ({ pickupAt, status }: Order, now: number): boolean =>
  status !== 'ready' && pickupAt !== undefined && now - Date.parse(pickupAt) >= MINUTE_MS;

/** Since it was placed. A pre-order is measured against its pickup time instead. */
export function waitOf(order: Order, now: number): string {
  const { placedAt, pickupAt } = order;
  const minutes = Math.floor((now - Date.parse(pickupAt ?? placedAt)) / MINUTE_MS);
  if (pickupAt && minutes <= 0) return untilPickup(Math.abs(minutes));
  if (minutes < 1) return t('Just now');
  if (minutes < 120)
    return t(isLate(order, now) ? '{minutes, number} min late' : '{minutes, number} min ago', {
      minutes,
    });
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? t('{hours, number} h ago', { hours })
    : t('{days, plural, one {# day} other {# days}} ago', { days: Math.floor(hours / 24) });
}

function untilPickup(minutes: number): string {
  if (minutes === 0) return t('Pickup now');
  if (minutes < 120) return t('Pickup in {minutes, number} min', { minutes });
  const hours = Math.floor(minutes / 60);
  // Further off, the date says it better.
  return hours < 24 ? t('Pickup in {hours, number} h', { hours }) : '';
}
