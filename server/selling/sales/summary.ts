import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { Currency } from '#shared/core/money.ts';
import type { OrderLine } from '#shared/orders/order.ts';
import { isWeighed, measureOf } from '#shared/orders/pricing.ts';
import { summariseChoices, type ChoiceSummary } from './choices.ts';
import { isUnweighed, soldQuantity } from './lines.ts';
import { summariseOffers, type OfferSummary } from './offers.ts';
import { shareOf, summariseOrigins, type OriginSummary } from './origins.ts';
import { summariseTaxes, type TakingsSummary } from './takings.ts';

/** Ends a basket. A list for each order would take much longer to read and to count. */
export const END_OF_ORDER = -1;

/** A list for each field. An object for each product takes nearly twice as long to read. */
export interface ProductSummary extends Record<'orders' | 'pieces' | 'grams' | 'cents', number[]> {
  ids: string[];
  names: string[];
  /** In hundredths. */
  pounds?: number[];
  /** The indexes of those that sold by weight, and have all been weighed. */
  weighed?: number[];
}

export interface CurrencySummary extends TakingsSummary, OriginSummary {
  products: ProductSummary;
  /** For each order, the indexes in `products` of what it held, and then `END_OF_ORDER`. */
  baskets: number[];
  offers?: OfferSummary[];
  choices?: ChoiceSummary;
}

/**
 * All that reports need of some orders. It is stored, so a change needs a migration, unless it adds
 * a field that is absent where the orders have nothing to put in it.
 */
export interface Summary {
  cancelled: number;
  /** Orders in each hour that had any. */
  hours: Record<number, number>;
  secondsToReady: number[];
  currencies: CurrencySummary[];
}

function summariseProducts(orders: OrderRecord[]): Pick<CurrencySummary, 'products' | 'baskets'> {
  const lines = orders.flatMap((order) => order.lines);
  // Each product is left with the name that it was last sold under.
  const names = new Map(lines.map(({ productId, name }) => [productId, name]));
  const ids = [...names.keys()];
  const indexes = new Map(ids.map((id, index) => [id, index]));
  const indexOf = ({ productId }: OrderLine): number => indexes.get(productId) ?? 0;

  const zeros = (): number[] => ids.map(() => 0);
  const [held, cents] = [zeros(), zeros()];
  const sold = { pieces: zeros(), grams: zeros(), pounds: zeros() };
  const baskets = orders.flatMap((order) => [...new Set(order.lines.map(indexOf)), END_OF_ORDER]);
  for (const index of baskets) if (index !== END_OF_ORDER) held[index] = (held[index] ?? 0) + 1;
  for (const line of lines) {
    const [index, quantities] = [indexOf(line), sold[measureOf(line.unit)]];
    quantities[index] = (quantities[index] ?? 0) + soldQuantity(line);
    cents[index] = (cents[index] ?? 0) + line.totalCents;
  }
  const weighed = new Set(lines.filter(({ unit }) => isWeighed(unit)).map(indexOf));
  for (const line of lines.filter(isUnweighed)) weighed.delete(indexOf(line));

  const products = {
    ids,
    names: [...names.values()],
    orders: held,
    ...sold,
    pounds: sold.pounds.some(Boolean) ? sold.pounds : undefined,
    cents,
    weighed: weighed.size > 0 ? [...weighed] : undefined,
  };
  return { products, baskets };
}

function summariseCurrency(currency: Currency, sales: OrderRecord[]): CurrencySummary {
  const orders = sales.filter((order) => order.currency.code === currency.code);
  return {
    currency,
    ...shareOf(orders),
    ...summariseOrigins(orders),
    ...summariseProducts(orders),
    taxes: summariseTaxes(orders),
    offers: summariseOffers(orders),
    choices: summariseChoices(orders),
  };
}

/** Nobody waits for an order that has a slot, which may be placed weeks before it is made. */
function secondsWaited({ placedAt, readyAt, pickupAt }: OrderRecord): number | [] {
  if (!readyAt || pickupAt) return [];
  // Two servers' clocks can put an order's readiness before its placing.
  return Math.max(0, Math.round((readyAt.getTime() - placedAt.getTime()) / 1000));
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
    secondsToReady: sales.flatMap(secondsWaited),
    currencies: [...currencies.values()].map((currency) => summariseCurrency(currency, sales)),
  };
}
