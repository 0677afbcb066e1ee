import { isDeepStrictEqual } from 'node:util';
import { note } from '#server/platform/db/transaction.ts';
import type { PhoneSettings } from '#shared/orders/phone-settings.ts';
import type { Shop } from '#shared/screens/shop.ts';

const NUMBERS = ['leadMinutes', 'slotMinutes', 'ordersPerSlot', 'daysAhead'] as const;

export function notePhoneChanges(
  { phoneOrders: old }: Shop,
  { phoneOrders: now, name: shop }: Shop,
  today: string,
): void {
  if (now && !old) note('phone-orders-on', { shop });
  if (old && !now) note('phone-orders-off', { shop });
  if (!old || !now) return;

  if (NUMBERS.some((field) => old[field] !== now[field])) note('pickup-times-changed', { shop });
  // Dropping the dates that have passed is nobody's change.
  const ahead = ({ closedDates }: PhoneSettings): string[] =>
    closedDates.filter((date) => date >= today);
  if (!isDeepStrictEqual(ahead(old), ahead(now))) note('closed-dates-changed', { shop });
}
