import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { Currency } from '#shared/core/money.ts';
import type { OrderLine } from '#shared/orders/order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import type { Takings } from '#shared/reports/sales/sales.ts';

/** Ends a basket. A list for each order would take much longer to read and to count. */
export const END_OF_ORDER = -1;

export interface CurrencySummary extends Omit<Takings, 'averageCents'> {
  /** A list for each field. An object for each product takes nearly twice as long to read. */
  products: Record<'ids' | 'names', string[]> &
    Record<'orders' | 'pieces' | 'grams' | 'cents', number[]>;
  /** For each order, the indexes in `products` of what it held, and then `END_OF_ORDER`. */
  baskets: number[];
}

/** All that reports need of some orders. It is stored, so a change to it needs a migration. */
export interface Summary {
  cancelled: number;
  /** Orders in each hour that had any. */
  hours: Record<number, number>;
  secondsToReady: number[];
  currencies: CurrencySummary[];
}

function summariseCurrency(currency: Currency, sales: OrderRecord[]): CurrencySummary {
  const orders = sales.filter((order) => order.currency.code === currency.code);
  const lines = orders.flatMap((order) => order.lines);
  // Each product is left with the name that it was last sold under.
  const names = new Map(lines.map(({ productId, name }) => [productId, name]));
  const ids = [...names.keys()];
  const indexes = new Map(ids.map((id, index) => [id, index]));
  const indexOf = ({ productId }: OrderLine): number => indexes.get(productId) ?? 0;

  const zeros = (): number[] => ids.map(() => 0);
  const [held, pieces, grams, cents] = [zeros(), zeros(), zeros(), zeros()];
  const baskets = orders.flatMap((order) => [...new Set(order.lines.map(indexOf)), END_OF_ORDER]);
  for (const index of baskets) if (index !== END_OF_ORDER) held[index] = (held[index] ?? 0) + 1;
  for (const line of lines) {
    const [index, quantities] = [indexOf(line), isWeighed(line.unit) ? grams : pieces];
    quantities[index] = (quantities[index] ?? 0) + line.quantity;
    cents[index] = (cents[index] ?? 0) + line.totalCents;
  }

  return {
    currency,
    orders: orders.length,
    totalCents: orders.reduce((sum, { totalCents }) => sum + totalCents, 0),
    isEstimate: orders.some(({ isEstimate }) => isEstimate),
    products: { ids, names: [...names.values()], orders: held, pieces, grams, cents },
    baskets,
  };
}

/** The orders come oldest first. */
export function summarise(orders: OrderRecord[]): Summary {
  const sales = orders.filter(({ status }) => status !== 'cancelled');
  const hours: Summary['hours'] = {};
  for (const { hour } of sales) hours[hour] = (hours[hour] ?? 0) + 1;
  const currencies = new Map(sales.map(({ currency }) => [currency.code, currency]));

  return {
    cancelled: orders.length - sales.length,
    hours,
    // Two servers' clocks can put an order's readiness before its placing.
    secondsToReady: sales.flatMap(({ placedAt, readyAt }) =>
      readyAt ? Math.max(0, Math.round((readyAt.getTime() - placedAt.getTime()) / 1000)) : [],
    ),
    currencies: [...currencies.values()].map((currency) => summariseCurrency(currency, sales)),
  };
}
