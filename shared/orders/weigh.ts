import type { Order, OrderLine } from './order.ts';
import { priceOf } from './pricing.ts';
import { totalsOf } from './totals.ts';

function weighLine({ weighed: _former, ...line }: OrderLine, weighed: number | null): OrderLine {
  const { unit, offers, usualPriceCents = line.priceCents } = line;
  const quantity = weighed ?? line.quantity;
  const totalCents = priceOf(line, quantity);
  const savedCents = priceOf({ unit, priceCents: usualPriceCents }, quantity) - totalCents;
  return {
    ...line,
    ...(weighed !== null && { weighed }),
    // Weighed goods are in no multi-buy, so their one offer covers the whole line.
    ...(offers && {
      offers: offers.map((each) => ({ ...each, quantity, savedCents })),
      savedCents,
    }),
    totalCents,
  };
}

/**
 * The order with one line at its real weight, or with null, at its estimate again. Only what the
 * order itself holds is used, so the rates and the tax are those that the customer agreed to.
 */
export function withWeight<Weighed extends Pick<Order, 'lines' | 'isTaxAdded'>>(
  order: Weighed,
  lineId: string,
  weighed: number | null,
): Weighed {
  const lines = order.lines.map((line) => (line.id === lineId ? weighLine(line, weighed) : line));
  return { ...order, lines, ...totalsOf(lines, order.isTaxAdded) };
}
