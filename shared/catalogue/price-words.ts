import type { Translate } from '../core/message.ts';
import { formatMoney, type Currency } from '../core/money.ts';
import type { Unit } from './product.ts';

/** Symbols, which read the same in every language. */
export const WEIGHT_SYMBOLS = { kg: 'kg', '100g': '100 g', lb: 'lb' };

/** As a price list has it. */
export const unitName = (t: Translate, unit: Unit): string =>
  unit === 'each' ? t('in a price list|each') : unit;

/** For a sentence: `$32.00 per kg`. The price of one piece stands alone. */
export function priceInWords(t: Translate, cents: number, unit: Unit, currency: Currency): string {
  const price = formatMoney(cents, currency);
  if (unit === 'each') return price;
  return t('{price} per {weight}', { price, weight: WEIGHT_SYMBOLS[unit] });
}

/** For a label: `$32.00 / kg`. */
export function shortPrice(t: Translate, cents: number, unit: Unit, currency: Currency): string {
  const price = formatMoney(cents, currency);
  if (unit === 'each') return price;
  return t('{price} / {weight}', { price, weight: WEIGHT_SYMBOLS[unit] });
}
