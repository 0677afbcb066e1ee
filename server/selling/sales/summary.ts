import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { Currency } from '#shared/core/money.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import type { Takings } from '#shared/reports/sales/sales.ts';

/** Ends a basket. A list for each order would take much longer to read and to count. */
export const END_OF_ORDER = -1;

interface ProductSummary {
  id: string;
  /** As it was last sold. */
  name: string;
  pieces: number;
  grams: number;
  cents: number;
}

export interface CurrencySummary extends Omit<Takings, 'averageCents'> {
  products: ProductSummary[];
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
  const products = new Map<string, ProductSummary>();
  for (const line of orders.flatMap(({ lines }) => lines)) {
    const { productId: id, name } = line;
    const product = { pieces: 0, grams: 0, cents: 0, ...products.get(id), id, name };
    product[isWeighed(line.unit) ? 'grams' : 'pieces'] += line.quantity;
    product.cents += line.totalCents;
    products.set(id, product);
  }
  const indexes = new Map([...products.keys()].map((id, index) => [id, index]));

  return {
    currency,
    orders: orders.length,
    totalCents: orders.reduce((sum, { totalCents }) => sum + totalCents, 0),
    isEstimate: orders.some(({ isEstimate }) => isEstimate),
    products: [...products.values()],
    baskets: orders.flatMap(({ lines }) => [
      ...new Set(lines.flatMap(({ productId }) => indexes.get(productId) ?? [])),
      END_OF_ORDER,
    ]),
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
