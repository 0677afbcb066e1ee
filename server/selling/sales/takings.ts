import type { Takings } from '#shared/reports/sales/sales.ts';
import type { Till } from './till.ts';

/** Keyed by currency code. */
export type TakingsByCurrency = Map<string, Omit<Takings, 'averageCents'>>;

export function addTill(totals: TakingsByCurrency, till: Till): void {
  const { currency, orders, totalCents, isEstimate } = till;
  const known = totals.get(currency.code);
  totals.set(currency.code, {
    currency,
    orders: (known?.orders ?? 0) + orders,
    totalCents: (known?.totalCents ?? 0) + totalCents,
    isEstimate: known?.isEstimate === true || isEstimate,
  });
}

export function listTakings(totals: TakingsByCurrency): Takings[] {
  return [...totals.values()]
    .map((each) => ({ ...each, averageCents: Math.round(each.totalCents / each.orders) }))
    .sort((one, other) => other.orders - one.orders);
}
