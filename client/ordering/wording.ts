import { MAX_ORDER_LINES } from '#shared/catalogue/limits.ts';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { msg, type Message, type Translate } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Purchase } from '#shared/orders/cart.ts';
import type { Terms } from '#shared/orders/on-sale.ts';
import type { PricedLine } from '#shared/orders/price-cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { setsOf } from '#shared/orders/unit-price.ts';

export const OFFLINE = msg('This kiosk is offline. Please order at the counter.');
export const CLOSED = msg('The shop is closed, so this kiosk is not taking orders.');
export const FULL = msg('Your cart is full: one order holds {count, number} different products.', {
  count: MAX_ORDER_LINES,
});

/** Of a product, a set or a choice, in the customer's language if it has one there. */
export function nameOf(t: Translate, named: Pick<OptionSet, 'name' | 'translations'>): string {
  return named.translations?.[t.language]?.name ?? named.name;
}

/** What is still to be weighed has only an estimate. */
export function costInWords(
  t: Translate,
  cents: number,
  currency: Currency,
  isEstimate: boolean,
): string {
  const price = formatMoney(cents, currency);
  return isEstimate ? t('about {price}', { price }) : price;
}

export function lineCostInWords(t: Translate, line: PricedLine, currency: Currency): string {
  return costInWords(t, line.totalCents, currency, isWeighed(line.unit));
}

/** "Large, Oat milk", or nothing. */
export function choicesInWords(t: Translate, line: Purchase, { optionSets }: Terms): string {
  return setsOf(line.product, optionSets)
    .flatMap(({ choices }) => choices.filter(({ id }) => line.choiceIds?.includes(id)))
    .map((choice) => nameOf(t, choice))
    .join(', ');
}

/** Names the choices that a line had on the terms that were seen, and can no longer have. */
export function lostChoices(
  t: Translate,
  line: Purchase,
  seen: Terms,
  { optionSets = [] }: Terms,
): Message | undefined {
  const inStock = optionSets.flatMap(({ choices }) => choices.filter(({ soldOut }) => !soldOut));
  const choiceIds = line.choiceIds?.filter((id) => !inStock.some((choice) => choice.id === id));
  const choices = choicesInWords(t, { ...line, choiceIds }, seen);
  return choices ? msg('No longer available: {choices}.', { choices }) : undefined;
}

export function pieceInWords(t: Translate, { unit, pieceWeight = 0 }: Product): string {
  return t('about {weight} each', { weight: weightIn(t, unit, pieceWeight) });
}

/** How many of a set's choices are wanted. */
export function ruleInWords(t: Translate, { min, max, choices }: OptionSet): string {
  if (min === max) return t('Choose {count, number}', { count: min });
  const isCapped = max < choices.length;
  if (min === 0) return isCapped ? t('Optional, up to {max, number}', { max }) : t('Optional');
  return isCapped
    ? t('Choose {min, number} to {max, number}', { min, max })
    : t('Choose at least {min, number}', { min });
}
