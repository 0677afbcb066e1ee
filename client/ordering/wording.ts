import { shortPrice } from '#shared/catalogue/price-words.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import { hasEstimate, totalCents, type Purchase } from '#shared/orders/cart.ts';

export const OFFLINE = msg('This kiosk is offline. Please order at the counter.');
export const CLOSED = msg('The shop is closed, so this kiosk is not taking orders.');

export const nameOf = (t: Translate, product: Product): string => textsIn(product, t.language).name;

export function priceInWords(t: Translate, product: Product, currency: Currency): string {
  return shortPrice(t, product.priceCents, product.unit, currency);
}

/** What the lines come to, which is only an estimate while any of them has to be weighed. */
export function costInWords(t: Translate, lines: readonly Purchase[], currency: Currency): string {
  const price = formatMoney(totalCents(lines), currency);
  return hasEstimate(lines) ? t('about {price}', { price }) : price;
}
