import type { Product } from '#shared/catalogue/product.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import { hasEstimate, totalCents, type Purchase } from '#shared/orders/cart.ts';

export const OFFLINE = msg('This kiosk is offline. Please order at the counter.');
export const CLOSED = msg('The shop is closed, so this kiosk is not taking orders.');

export function priceInWords(t: Translate, product: Product, currency: Currency): string {
  const price = formatMoney(product.priceCents, currency);
  if (product.unit === 'each') return price;
  return t(product.unit === 'kg' ? '{price} / kg' : '{price} / 100 g', { price });
}

/** What the lines come to, which is only an estimate while any of them has to be weighed. */
export function costInWords(t: Translate, lines: readonly Purchase[], currency: Currency): string {
  const price = formatMoney(totalCents(lines), currency);
  return hasEstimate(lines) ? t('about {price}', { price }) : price;
}
