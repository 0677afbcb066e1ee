import { giveWay, inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { mapInSteps, type Steps } from '#shared/core/steps.ts';
import { REPORTED_PAIRS } from '#shared/reports/sales/sales.ts';
import type { ProductPair, ProductSales, SalesReport } from '#shared/reports/sales/sales.ts';
import { addChoices, listChoices, type ChoiceTotals } from './choices.ts';
import { entryIn, quantitiesOf, type Sold } from './lines.ts';
import { addOffers, listOffers, type OfferTotals } from './offers.ts';
import { addOrigins, listChannels, listCodes, noOrigins, type WrittenFeeds } from './origins.ts';
import type { DatedSummary } from './summaries.ts';
import { END_OF_ORDER, type CurrencySummary } from './summary.ts';
import { addTakings, listTakings, type TakingsByCurrency } from './takings.ts';

type Figures = Omit<SalesReport, 'period' | 'from' | 'to' | 'adverts' | 'shops'>;

/** Pairs are counted for this many products at a time, so that no table of all pairs is held. */
const PRODUCTS_A_PASS = 512;

interface ProductTotal extends Omit<ProductSales, 'isRemoved' | keyof Sold>, Sold {
  /** From 0 for the best seller. Set once every order has been counted. */
  rank: number;
}

/** A summary's baskets, with the products that their indexes stand for. */
interface Baskets {
  listed: ProductTotal[];
  indexes: number[];
}

/** By nearest rank. A mean would be ruined by one order that was forgotten overnight. */
function timeToReady(seconds: number[]): Figures['timeToReady'] {
  const sorted = new Uint32Array(seconds).sort();
  const orders = sorted.length;
  const within = (tenths: number): number => sorted[Math.ceil((tenths * orders) / 10) - 1] ?? 0;
  return orders ? { orders, medianSeconds: within(5), ninetiethSeconds: within(9) } : undefined;
}

function addProducts(totals: Map<string, ProductTotal>, sales: CurrencySummary): Baskets {
  const { currency, baskets: indexes } = sales;
  const { ids, names, orders, pieces, grams, pounds, cents } = sales.products;
  const weighed = new Set(sales.products.weighed);
  const listed = ids.map((id, index) => {
    let total = totals.get(id);
    if (!total) {
      total = { id, name: '', orders: 0, pieces: 0, grams: 0, pounds: 0, takings: [], rank: 0 };
      totals.set(id, total);
    }
    let amount = total.takings.find((each) => each.currency.code === currency.code);
    if (!amount) total.takings.push((amount = { currency, totalCents: 0, isEstimate: false }));
    total.name = names[index] ?? '';
    total.orders += orders[index] ?? 0;
    total.pieces += pieces[index] ?? 0;
    total.grams += grams[index] ?? 0;
    total.pounds += pounds?.[index] ?? 0;
    amount.currency = currency;
    amount.totalCents += cents[index] ?? 0;
    amount.isEstimate ||= Boolean(grams[index] || pounds?.[index]) && !weighed.has(index);
    return total;
  });
  return { listed, indexes };
}

/** Counts each pair in the row of its better seller. A function of its own is optimised sooner. */
function addPairs(table: Uint32Array, sold: Baskets, first: number, columns: number): void {
  const { listed, indexes } = sold;
  const ranks = new Int32Array(listed.map(({ rank }) => rank));
  for (let at = 0, start = 0; at < indexes.length; at += 1) {
    const index = indexes[at] ?? END_OF_ORDER;
    if (index === END_OF_ORDER) {
      start = at + 1;
      continue;
    }
    const rank = ranks[index] ?? 0;
    for (let before = start; before < at; before += 1) {
      const other = ranks[indexes[before] ?? 0] ?? 0;
      const row = Math.min(rank, other) - first;
      const cell = row * columns + Math.max(rank, other);
      if (row >= 0 && row < PRODUCTS_A_PASS) table[cell] = (table[cell] ?? 0) + 1;
    }
  }
}

/** Orders that held both of two products: a row for each rank from `first`, a column for every rank. */
function* countPairs(baskets: Baskets[], first: number, columns: number): Steps<Uint32Array> {
  const table = new Uint32Array(Math.min(PRODUCTS_A_PASS, columns) * columns);
  yield* mapInSteps(baskets, (sold) => addPairs(table, sold, first, columns));
  return table;
}

/** The pairs that were in most orders. Of equal pairs, those of better sellers come first. */
function* topPairs(ranked: ProductTotal[], baskets: Baskets[]): Steps<ProductPair[]> {
  const top: ProductPair[] = [];
  let toBeat = 0;
  let table: Uint32Array = new Uint32Array();

  for (const product of ranked) {
    // A pair is in no more orders than either of its products.
    if (product.orders <= toBeat) break;
    const row = product.rank % PRODUCTS_A_PASS;
    if (row === 0) table = yield* countPairs(baskets, product.rank, ranked.length);
    for (let rank = product.rank + 1; rank < ranked.length; rank += 1) {
      const orders = table[row * ranked.length + rank] ?? 0;
      const partner = ranked[rank];
      if (orders <= toBeat || !partner) continue;
      top.push({ products: [product, partner].map(({ id, name }) => ({ id, name })), orders });
      top.sort((one, other) => other.orders - one.orders).splice(REPORTED_PAIRS);
      toBeat = top[REPORTED_PAIRS - 1]?.orders ?? 0;
    }
    yield;
  }
  return top;
}

/** What is still in the catalogue, or in a feed, goes by the name that it has there. */
export async function tally(
  summaries: AsyncIterable<DatedSummary>,
  catalogue: Catalogue,
  feeds: WrittenFeeds = [],
): Promise<Figures> {
  const names = new Map(catalogue.products.map(({ id, name }) => [id, name]));
  const takings: TakingsByCurrency = new Map();
  const days = new Map<string, TakingsByCurrency>();
  const products = new Map<string, ProductTotal>();
  const offers: OfferTotals = new Map();
  const choices: ChoiceTotals = new Map();
  const origins = noOrigins();
  const baskets: Baskets[] = [];
  const seconds: number[] = [];
  let hours = Array.from({ length: 24 }, () => 0);
  let cancelled = 0;

  for await (const summary of summaries) {
    await giveWay();
    cancelled += summary.cancelled;
    hours = hours.map((orders, hour) => orders + (summary.hours[hour] ?? 0));
    seconds.push(...summary.secondsToReady);
    for (const sales of summary.currencies) {
      const ofDay = entryIn(days, summary.day, (): TakingsByCurrency => new Map());
      addTakings(ofDay, sales);
      addTakings(takings, sales);
      addOrigins(origins, sales);
      baskets.push(addProducts(products, sales));
      if (sales.offers) addOffers(offers, sales.currency, sales.offers);
      if (sales.choices) addChoices(choices, sales.choices);
    }
  }

  const ranked = [...products.values()].sort(
    (one, other) => other.orders - one.orders || (one.id < other.id ? -1 : 1),
  );
  for (const [rank, product] of ranked.entries()) {
    product.rank = rank;
    product.name = names.get(product.id) ?? product.name;
  }
  return {
    orders: hours.reduce((sum, orders) => sum + orders),
    cancelled,
    takings: listTakings(takings),
    days: [...days].map(([day, ofDay]) => ({ day, takings: listTakings(ofDay) })),
    hours,
    timeToReady: timeToReady(seconds),
    products: ranked.map(({ rank: _rank, ...product }) => ({
      ...product,
      isRemoved: !names.has(product.id),
      ...quantitiesOf(product),
    })),
    pairs: await inSlices(topPairs(ranked, baskets)),
    offers: listOffers(offers, catalogue.offers),
    choices: listChoices(choices, catalogue.optionSets),
    channels: listChannels(origins),
    codes: await listCodes(origins, feeds),
  };
}
