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
import { END_OF_ORDER, type CurrencySummary } from './summary.ts';

type Figures = Omit<SalesReport, 'period' | 'from' | 'to' | 'adverts' | 'shops'>;

interface ProductTotal {
  id: string;
  name: string;
  /** Its position among the report's products, in the order in which they were first seen. */
  index: number;
  pieces: number;
  grams: number;
  takings: Amount[];
  /** Where each order that held it starts in the report's baskets. */
  starts: number[];
}

interface Sold {
  products: Map<string, ProductTotal>;
  /** As in a summary, but of the whole report. */
  baskets: number[];
}

/** By nearest rank. A mean would be ruined by one order that was forgotten overnight. */
function timeToReady(seconds: number[]): TimeToReady | undefined {
  const sorted = new Uint32Array(seconds).sort();
  const orders = sorted.length;
  const within = (tenths: number): number => sorted[Math.ceil((tenths * orders) / 10) - 1] ?? 0;
  return orders ? { orders, medianSeconds: within(5), ninetiethSeconds: within(9) } : undefined;
}

function addProducts({ products, baskets }: Sold, sales: CurrencySummary): void {
  const { currency } = sales;
  const { ids, names, pieces, grams, cents } = sales.products;
  const listed = ids.map((id, index) => {
    let total = products.get(id);
    if (!total) {
      total = { id, name: '', index: products.size, pieces: 0, grams: 0, takings: [], starts: [] };
      products.set(id, total);
    }
    let amount = total.takings.find((each) => each.currency.code === currency.code);
    if (!amount) total.takings.push((amount = { currency, totalCents: 0, isEstimate: false }));
    total.name = names[index] ?? '';
    total.pieces += pieces[index] ?? 0;
    total.grams += grams[index] ?? 0;
    amount.currency = currency;
    amount.totalCents += cents[index] ?? 0;
    amount.isEstimate ||= grams[index] !== 0;
    return total;
  });

  let start = baskets.length;
  for (const index of sales.baskets) {
    const product = index === END_OF_ORDER ? undefined : listed[index];
    baskets.push(product?.index ?? END_OF_ORDER);
    if (product) product.starts.push(start);
    else start = baskets.length;
  }
}

const bestFirst = (one: ProductTotal, other: ProductTotal): number =>
  other.starts.length - one.starts.length || (one.id < other.id ? -1 : 1);

function toProductSales(product: ProductTotal, isRemoved: boolean): ProductSales {
  const { id, name, starts, pieces, grams, takings } = product;
  const counts = { orders: starts.length, pieces: pieces || undefined, grams: grams || undefined };
  return { id, name, isRemoved, ...counts, takings };
}

/**
 * The pairs that were in most orders, counted exactly. Of equal pairs, those of better sellers come
 * first. One product's partners are counted at a time, so no table of all pairs is ever held.
 */
function topPairs(ranked: ProductTotal[], baskets: number[]): ProductPair[] {
  const top: ProductPair[] = [];
  const toBeat = (): number => top[REPORTED_PAIRS - 1]?.orders ?? 0;

  for (const [rank, product] of ranked.entries()) {
    // A pair is in no more orders than either of its products.
    if (product.starts.length <= toBeat()) break;
    const together = new Uint32Array(ranked.length);
    for (const start of product.starts) {
      for (let at = start; baskets[at] !== END_OF_ORDER; at += 1) {
        const index = baskets[at] ?? 0;
        together[index] = (together[index] ?? 0) + 1;
      }
    }
    for (const partner of ranked.slice(rank + 1)) {
      const orders = together[partner.index] ?? 0;
      if (orders <= toBeat()) continue;
      top.push({ products: [product, partner].map(({ id, name }) => ({ id, name })), orders });
      top.sort((one, other) => other.orders - one.orders).splice(REPORTED_PAIRS);
    }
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
  const sold: Sold = { products: new Map(), baskets: [] };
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
      addProducts(sold, sales);
    }
  }

  const ranked = [...sold.products.values()].sort(bestFirst);
  for (const product of ranked) product.name = names.get(product.id) ?? product.name;
  return {
    orders: hours.reduce((sum, orders) => sum + orders),
    cancelled,
    takings: listTakings(takings),
    days: [...days].map(([day, ofDay]) => ({ day, takings: listTakings(ofDay) })),
    hours,
    timeToReady: timeToReady(seconds),
    products: ranked.map((product) => toProductSales(product, !names.has(product.id))),
    pairs: topPairs(ranked, sold.baskets),
  };
}
