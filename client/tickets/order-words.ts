// How a placed order reads, on the counter's card and on paper alike.
import { termsInWords } from '#shared/catalogue/offer-words.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import { rateInWords } from '#shared/catalogue/tax-words.ts';
import type { Translate } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Order, OrderLine } from '#shared/orders/order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';

/** A label and its amount. */
export type Row = [label: string, amount: string];

export const isUnweighed = ({ unit, weighed }: OrderLine): boolean =>
  isWeighed(unit) && weighed === undefined;

/** What was asked for: "2 ×" or "600 g". */
export function orderedIn(t: Translate, { unit, quantity, pieces }: OrderLine): string {
  return isWeighed(unit) && !pieces ? weightIn(t, unit, quantity) : `${pieces ?? quantity} ×`;
}

/** What `orderedIn` leaves unsaid: the real weight, or else the size of a piece. */
export function weightNote(t: Translate, line: OrderLine): string | undefined {
  const { unit, quantity, pieces, weighed } = line;
  if (weighed !== undefined) return t('Weighed: {weight}', { weight: weightIn(t, unit, weighed) });
  if (!pieces) return undefined;
  return t('About {weight} each', { weight: weightIn(t, unit, quantity / pieces) });
}

export function rateOf(t: Translate, { unit, priceCents }: OrderLine, currency: Currency): string {
  const price = shortPrice(t, priceCents, unit, currency);
  return isWeighed(unit) ? price : t('{price} each', { price });
}

/** It needs a row of its own: an amount beside it reads as the former price. */
export function rateWithUsual(t: Translate, line: OrderLine, currency: Currency): string {
  const { priceCents, usualPriceCents = priceCents } = line;
  const rate = rateOf(t, line, currency);
  if (usualPriceCents === priceCents) return rate;
  return t('{rate}, was {usual}', { rate, usual: formatMoney(usualPriceCents, currency) });
}

/** The saving is already in the line's amount, so it is not written as a deduction. */
export function offersOf(t: Translate, line: OrderLine, currency: Currency): string | undefined {
  const { offers, savedCents, unit } = line;
  if (!offers?.length || !savedCents) return undefined;
  const names = offers.map((offer) => offer.name ?? termsInWords(t, offer, currency, unit));
  // Isolated, so that a name written from the right leaves the amount where it is.
  const offer = `\u2068${names.join(', ')}\u2069`;
  return t('{offer}: {amount} saved', { offer, amount: formatMoney(savedCents, currency) });
}

/** Tax that is added comes before the total, and tax that is included after it. */
export function sumsOf(t: Translate, order: Order): { before: Row[]; after: Row[] } {
  const { taxes = [], isTaxAdded, totalCents, taxCents, currency } = order;
  const money = (cents: number): string => formatMoney(cents, currency);
  const rows = taxes
    .filter(({ percent }) => percent > 0)
    .map(({ percent, netCents, taxCents: cents }): Row => [
      t(isTaxAdded ? '{rate} tax on {net}' : 'Includes {rate} tax on {net}', {
        rate: rateInWords(t, percent),
        net: money(netCents),
      }),
      money(cents),
    ]);
  if (!isTaxAdded || rows.length === 0) return { before: [], after: rows };
  return { before: [[t('Before tax'), money(totalCents - taxCents)], ...rows], after: [] };
}
