import type { Product, Unit } from '#shared/catalogue/product.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import { hasEstimate, totalCents, type Purchase } from '#shared/orders/cart.ts';

export const OFFLINE = 'This kiosk is offline. Please order at the counter.';
export const CLOSED = 'The shop is closed, so this kiosk is not taking orders.';

const PER: Record<Unit, string> = { each: '', kg: ' / kg', '100g': ' / 100 g' };

export function countOf(count: number, noun: 'item' | 'second'): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function weightInWords(grams: number, { locale }: Currency): string {
  return grams < 1000 ? `${grams} g` : `${(grams / 1000).toLocaleString(locale)} kg`;
}

export function priceInWords({ priceCents, unit }: Product, currency: Currency): string {
  return formatMoney(priceCents, currency) + PER[unit];
}

/** What the lines come to, which is only an estimate while any of them has to be weighed. */
export function costInWords(lines: readonly Purchase[], currency: Currency): string {
  return (hasEstimate(lines) ? 'about ' : '') + formatMoney(totalCents(lines), currency);
}
