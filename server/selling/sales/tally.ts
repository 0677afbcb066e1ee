import {
  REPORTED_PAIRS,
  type ProductPair,
  type ProductSales,
  type SalesReport,
  type Takings,
  type TimeToReady,
} from '#shared/reports/sales/sales.ts';
import type { PackedSales } from './packed-sales.ts';
import { createProductTally, type TalliedProduct } from './product-tally.ts';
import type { DatedSummary } from './read.ts';

type Figures = Omit<SalesReport, 'period' | 'from' | 'to' | 'adverts' | 'shops'>;

/** By nearest rank. A mean would be ruined by one order that was forgotten overnight. */
function timeToReady(seconds: number[]): TimeToReady | undefined {
  const sorted = new Uint32Array(seconds).sort();
  const orders = sorted.length;
  const within = (tenths: number): number => sorted[Math.ceil((tenths * orders) / 10) - 1] ?? 0;
  return orders ? { orders, medianSeconds: within(5), ninetiethSeconds: within(9) } : undefined;
}

const bestFirst = (one: TalliedProduct, other: TalliedProduct): number =>
  other.starts.length - one.starts.length || (one.id < other.id ? -1 : 1);

function toProductSales(product: TalliedProduct): ProductSales {
  const { id, name, isRemoved, starts, pieces, grams, takings } = product;
  const quantities = { pieces: pieces || undefined, grams: grams || undefined };
  return { id, name, isRemoved, orders: starts.length, ...quantities, takings };
}

/**
 * The pairs that were in most orders, counted exactly. Of equal pairs, those of better sellers come
 * first. One product's partners are counted at a time, so no table of all pairs is ever held.
 */
function topPairs(bestFirst: TalliedProduct[], baskets: number[]): ProductPair[] {
  const top: ProductPair[] = [];
  const toBeat = (): number => top[REPORTED_PAIRS - 1]?.orders ?? 0;
  const together = new Uint32Array(bestFirst.length);

  for (const [rank, product] of bestFirst.entries()) {
    // A pair is in no more orders than either of its products.
    if (product.starts.length <= toBeat()) break;
    together.fill(0);
    for (const start of product.starts) {
      for (let at = start; baskets[at] !== -1; at += 1) {
        const place = baskets[at] ?? 0;
        together[place] = (together[place] ?? 0) + 1;
      }
    }
    for (const partner of bestFirst.slice(rank + 1)) {
      const orders = together[partner.place] ?? 0;
      if (orders <= toBeat()) continue;
      top.push({ products: [product, partner].map(({ id, name }) => ({ id, name })), orders });
      top.sort((one, other) => other.orders - one.orders).splice(REPORTED_PAIRS);
    }
  }
  return top;
}

/** Keyed by currency code. */
type TakingsByCurrency = Map<string, Omit<Takings, 'averageCents'>>;

function addTakings(totals: TakingsByCurrency, sales: PackedSales): void {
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
  const sold = createProductTally(names);
  const seconds: number[] = [];
  let hours = Array.from({ length: 24 }, () => 0);
  let cancelled = 0;

  for await (const summary of summaries) {
    cancelled += summary.cancelled;
    hours = hours.map((orders, hour) => orders + (summary.hours[hour] ?? 0));
    seconds.push(...summary.secondsToReady);
    for (const sales of summary.tills) {
      const ofDay: TakingsByCurrency = days.get(summary.day) ?? new Map();
      days.set(summary.day, ofDay);
      addTakings(ofDay, sales);
      addTakings(takings, sales);
      sold.add(sales);
    }
  }

  const ranked = [...sold.products.values()].sort(bestFirst);
  return {
    orders: hours.reduce((sum, orders) => sum + orders),
    cancelled,
    takings: listTakings(takings),
    days: [...days].map(([day, ofDay]) => ({ day, takings: listTakings(ofDay) })),
    hours,
    timeToReady: timeToReady(seconds),
    products: ranked.map(toProductSales),
    pairs: topPairs(ranked, sold.baskets),
  };
}
