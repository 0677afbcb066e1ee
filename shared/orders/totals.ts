import { roundedShare, sum } from './exact.ts';
import type { Order, OrderLine } from './order.ts';
import { isWeighed } from './pricing.ts';

/** A percentage has four decimals at most, so in millionths it is a whole number. */
const WHOLE = 1_000_000;

export type Totals = Pick<Order, 'totalCents' | 'taxCents' | 'taxes' | 'isTaxAdded' | 'isEstimate'>;

/** Tax is worked out once for each percentage, on the sum of its lines. The highest comes first. */
export function totalsOf(lines: readonly Omit<OrderLine, 'id'>[], isTaxAdded?: boolean): Totals {
  const linesCents = sum(lines.map(({ totalCents }) => totalCents));
  const isEstimate = lines.some(({ unit, weighed }) => isWeighed(unit) && weighed === undefined);
  if (isTaxAdded === undefined) return { totalCents: linesCents, taxCents: 0, isEstimate };

  const sums = new Map<number, number>();
  for (const { taxPercent = 0, totalCents } of lines)
    sums.set(taxPercent, (sums.get(taxPercent) ?? 0) + totalCents);
  const taxes = [...sums]
    .sort(([one], [other]) => other - one)
    .map(([percent, cents]) => {
      const rate = Math.round((percent * WHOLE) / 100);
      const taxCents = roundedShare(cents, rate, isTaxAdded ? WHOLE : WHOLE + rate);
      return { percent, netCents: isTaxAdded ? cents : cents - taxCents, taxCents };
    });
  const taxCents = sum(taxes.map((each) => each.taxCents));
  const totalCents = linesCents + (isTaxAdded ? taxCents : 0);
  return { totalCents, taxCents, taxes, isTaxAdded, isEstimate };
}
