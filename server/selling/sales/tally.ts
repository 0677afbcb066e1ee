import type { ProductSales, SalesReport, TimeToReady } from '#shared/reports/sales/sales.ts';
import { topPairs } from './pairs.ts';
import { createProductTally, type TalliedProduct } from './product-tally.ts';
import type { DatedSummary } from './read.ts';
import { addTill, listTakings, type TakingsByCurrency } from './takings.ts';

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

function describe(product: TalliedProduct): ProductSales {
  const { id, name, isRemoved, starts, pieces, grams, takings } = product;
  const quantities = { pieces: pieces || undefined, grams: grams || undefined };
  return { id, name, isRemoved, orders: starts.length, ...quantities, takings };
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
    for (const till of summary.tills) {
      const ofDay: TakingsByCurrency = days.get(summary.day) ?? new Map();
      days.set(summary.day, ofDay);
      addTill(ofDay, till);
      addTill(takings, till);
      sold.add(till);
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
    products: ranked.map(describe),
    pairs: topPairs(ranked, sold.baskets),
  };
}
