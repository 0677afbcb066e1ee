import type { OrderRecord } from '#server/selling/orders/service.ts';
import { sum } from '#shared/orders/exact.ts';
import type { Takings, TaxSales } from '#shared/reports/sales/sales.ts';
import { entryIn, isUnweighed } from './lines.ts';

export type TaxSummary = Omit<TaxSales, 'grossCents'>;
/** Of some orders in one currency. */
export type TakingsSummary = Pick<Takings, 'currency' | 'orders' | 'totalCents' | 'isEstimate'> & {
  taxes?: TaxSummary[];
};
type Rates = Map<number | null, TaxSummary>;

/** Keyed by currency code. */
export type TakingsByCurrency = Map<string, Omit<Takings, 'averageCents'> & { rates: Rates }>;

/** Orders from a shop that had no tax set up. Their tax is unknown, which is not a rate of 0. */
export const withoutRate = (sold: Pick<Takings, 'totalCents' | 'isEstimate'>): TaxSummary => ({
  percent: null,
  netCents: sold.totalCents,
  taxCents: 0,
  isEstimate: sold.isEstimate,
});

function addRate(rates: Rates, { percent, netCents, taxCents, isEstimate }: TaxSummary): void {
  const total = entryIn(rates, percent, () => ({ percent, netCents: 0, taxCents: 0, isEstimate }));
  total.netCents += netCents;
  total.taxCents += taxCents;
  total.isEstimate ||= isEstimate;
}

/** Adds up what each order was charged. Working it out again on the sum would round differently. */
export function summariseTaxes(orders: OrderRecord[]): TaxSummary[] | undefined {
  if (!orders.some(({ taxes }) => taxes)) return undefined;
  const rates: Rates = new Map();
  for (const order of orders) {
    if (!order.taxes) addRate(rates, withoutRate(order));
    const unweighed = order.lines.filter(isUnweighed);
    for (const rate of order.taxes ?? []) {
      const isEstimate = unweighed.some(({ taxPercent }) => taxPercent === rate.percent);
      addRate(rates, { ...rate, isEstimate });
    }
  }
  return [...rates.values()];
}

export function addTakings(totals: TakingsByCurrency, sales: TakingsSummary): void {
  const { currency, orders, totalCents, isEstimate } = sales;
  const known = totals.get(currency.code);
  const rates: Rates = known?.rates ?? new Map();
  for (const rate of sales.taxes ?? [withoutRate(sales)]) addRate(rates, rate);
  totals.set(currency.code, {
    currency,
    orders: (known?.orders ?? 0) + orders,
    totalCents: (known?.totalCents ?? 0) + totalCents,
    isEstimate: known?.isEstimate === true || isEstimate,
    rates,
  });
}

function listTaxes(rates: Rates): Pick<Takings, 'taxCents' | 'taxes'> {
  if (rates.size === 1 && rates.has(null)) return {};
  const taxes = [...rates.values()]
    .map((rate) => ({ ...rate, grossCents: rate.netCents + rate.taxCents }))
    .sort((one, other) => (other.percent ?? -1) - (one.percent ?? -1));
  return { taxCents: sum(taxes.map(({ taxCents }) => taxCents)), taxes };
}

export function listTakings(totals: TakingsByCurrency): Takings[] {
  return [...totals.values()]
    .map(({ rates, ...each }) => ({
      ...each,
      averageCents: Math.round(each.totalCents / each.orders),
      ...listTaxes(rates),
    }))
    .sort((one, other) => other.orders - one.orders);
}
