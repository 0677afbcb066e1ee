import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  REPORTED_PAIRS,
  type Amount,
  type ProductPair,
  type ProductSales,
  type SalesReport,
  type Takings,
  type TimeToReady,
} from '#shared/reports/sales/sales.ts';
import type { DatedSummary } from './summaries.ts';
import type { CurrencySummary } from './summary.ts';

/** Counting pairs is the longest step, so it lets other requests in this often. */
const PRODUCTS_A_TURN = 50;

type Figures = Omit<SalesReport, 'period' | 'from' | 'to' | 'adverts' | 'shops'>;

interface ProductTotal {
  id: string;
  name: string;
  pieces: number;
  grams: number;
  /** By currency code. */
  takings: Map<string, Amount>;
  /** The products in each order that held it. */
  baskets: ProductTotal[][];
}

/** By nearest rank. A mean would be ruined by one order that was forgotten overnight. */
function timeToReady(seconds: number[]): TimeToReady | undefined {
  const sorted = new Uint32Array(seconds).sort();
  const orders = sorted.length;
  const within = (tenths: number): number => sorted[Math.ceil((tenths * orders) / 10) - 1] ?? 0;
  return orders ? { orders, medianSeconds: within(5), ninetiethSeconds: within(9) } : undefined;
}

function addProducts(totals: Map<string, ProductTotal>, sales: CurrencySummary): void {
  const { currency } = sales;
  const byIndex = sales.products.map(({ id, name, pieces, grams, cents }) => {
    let total = totals.get(id);
    if (!total) {
      total = { id, name, pieces: 0, grams: 0, takings: new Map(), baskets: [] };
      totals.set(id, total);
    }
    const known = total.takings.get(currency.code);
    total.name = name;
    total.pieces += pieces;
    total.grams += grams;
    total.takings.set(currency.code, {
      currency,
      totalCents: (known?.totalCents ?? 0) + cents,
      isEstimate: known?.isEstimate === true || grams > 0,
    });
    return total;
  });
  for (const indexes of sales.baskets) {
    const basket = indexes.map((index) => byIndex[index]).filter((each) => each !== undefined);
    for (const product of basket) product.baskets.push(basket);
  }
}

const bestFirst = (one: ProductTotal, other: ProductTotal): number =>
  other.baskets.length - one.baskets.length || (one.id < other.id ? -1 : 1);

function toProductSales(product: ProductTotal, isRemoved: boolean): ProductSales {
  const { id, name, baskets, pieces, grams, takings } = product;
  const counts = { orders: baskets.length, pieces: pieces || undefined, grams: grams || undefined };
  return { id, name, isRemoved, ...counts, takings: [...takings.values()] };
}

/**
 * The pairs that were in most orders, counted exactly. Of equal pairs, those of better sellers come
 * first. One product's partners are counted at a time, so no table of all pairs is ever held.
 */
async function topPairs(ranked: ProductTotal[]): Promise<ProductPair[]> {
  const top: ProductPair[] = [];
  const toBeat = (): number => top[REPORTED_PAIRS - 1]?.orders ?? 0;

  for (const [rank, product] of ranked.entries()) {
    // A pair is in no more orders than either of its products.
    if (product.baskets.length <= toBeat()) break;
    const together = new Map<ProductTotal, number>();
    for (const basket of product.baskets) {
      for (const partner of basket) together.set(partner, (together.get(partner) ?? 0) + 1);
    }
    for (const partner of ranked.slice(rank + 1)) {
      const orders = together.get(partner) ?? 0;
      if (orders <= toBeat()) continue;
      top.push({ products: [product, partner].map(({ id, name }) => ({ id, name })), orders });
      top.sort((one, other) => other.orders - one.orders).splice(REPORTED_PAIRS);
    }
    if (rank % PRODUCTS_A_TURN === 0) await nextTurn();
  }
  return top;
}

/** Keyed by currency code. */
type TakingsByCurrency = Map<string, Omit<Takings, 'averageCents'>>;

function addTakings(totals: TakingsByCurrency, sales: CurrencySummary): void {
  const { currency, orders, totalCents, isEstimate } = sales;
  const known = totals.get(currency.code);
  totals.set(currency.code, {
    currency,
    orders: (known?.orders ?? 0) + orders,
    totalCents: (known?.totalCents ?? 0) + totalCents,
    isEstimate: known?.isEstimate === true || isEstimate,
  });
}

function listTakings(totals: TakingsByCurrency): Takings[] {
  return [...totals.values()]
    .map((each) => ({ ...each, averageCents: Math.round(each.totalCents / each.orders) }))
    .sort((one, other) => other.orders - one.orders);
}

/** `names` are those of the products that are still in the catalogue. */
export async function tally(
  summaries: AsyncIterable<DatedSummary>,
  names: Map<string, string>,
): Promise<Figures> {
  const takings: TakingsByCurrency = new Map();
  const days = new Map<string, TakingsByCurrency>();
  const products = new Map<string, ProductTotal>();
  const seconds: number[] = [];
  let hours = Array.from({ length: 24 }, () => 0);
  let cancelled = 0;

  for await (const summary of summaries) {
    cancelled += summary.cancelled;
    hours = hours.map((orders, hour) => orders + (summary.hours[hour] ?? 0));
    seconds.push(...summary.secondsToReady);
    for (const sales of summary.currencies) {
      const ofDay: TakingsByCurrency = days.get(summary.day) ?? new Map();
      days.set(summary.day, ofDay);
      addTakings(ofDay, sales);
      addTakings(takings, sales);
      addProducts(products, sales);
    }
  }

  for (const product of products.values()) product.name = names.get(product.id) ?? product.name;
  const ranked = [...products.values()].sort(bestFirst);
  return {
    orders: hours.reduce((sum, orders) => sum + orders),
    cancelled,
    takings: listTakings(takings),
    days: [...days].map(([day, ofDay]) => ({ day, takings: listTakings(ofDay) })),
    hours,
    timeToReady: timeToReady(seconds),
    products: ranked.map((product) => toProductSales(product, !names.has(product.id))),
    pairs: await topPairs(ranked),
  };
}
