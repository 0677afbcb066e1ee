import type { Order, OrderLine } from './order.ts';
import { priceOf } from './pricing.ts';
import { totalsOf } from './totals.ts';

function weighLine({ weighed: _former, ...line }: OrderLine, weighed: number | null): OrderLine {
  const { unit, quantity, usualPriceCents } = line;
  const totalCents = priceOf(line, weighed ?? quantity);
  return {
    ...line,
    ...(weighed !== null && { weighed }),
    ...(usualPriceCents !== undefined && {
      savedCents: priceOf({ unit, priceCents: usualPriceCents }, weighed ?? quantity) - totalCents,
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
