import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import type { Currency } from '#shared/core/money.ts';
import type { OrderLine } from '#shared/orders/order.ts';
import { measureOf, priceOf } from '#shared/orders/pricing.ts';
import { OFFER_PRODUCTS_NAMED, type OfferSales } from '#shared/reports/sales/sales.ts';
import { entryIn, isUnweighed, quantitiesOf, type Sold } from './lines.ts';

export type OfferSummary = Omit<OfferSales, 'isRemoved' | 'currency' | keyof Sold> & Sold;
type LineOffer = NonNullable<OrderLine['offers']>[number];

/** Keyed by currency code and id. */
export type OfferTotals = Map<string, OfferSummary & { currency: Currency }>;

const COUNTS = ['orders', 'pieces', 'grams', 'pounds', 'totalCents', 'savedCents'] as const;

const nothingOf = (id: string): OfferSummary => ({
  id,
  terms: { unit: 'each' },
  products: [],
  orders: 0,
  pieces: 0,
  grams: 0,
  pounds: 0,
  totalCents: 0,
  savedCents: 0,
  isEstimate: false,
});

function nameProduct({ products }: OfferSummary, name: string): void {
  if (products.length <= OFFER_PRODUCTS_NAMED && !products.includes(name)) products.push(name);
}

function addLine(total: OfferSummary, line: OrderLine, offer: LineOffer): void {
  const { name, priceCents, percentOff, count, quantity, savedCents } = offer;
  const { unit, usualPriceCents = line.priceCents } = line;
  total.name = name;
  total.terms = { priceCents, percentOff, count, unit };
  nameProduct(total, line.name);
  total[measureOf(unit)] += quantity;
  total.totalCents += priceOf({ unit, priceCents: usualPriceCents }, quantity) - savedCents;
  total.savedCents += savedCents;
  total.isEstimate ||= isUnweighed(line);
}

export function summariseOffers(orders: OrderRecord[]): OfferSummary[] | undefined {
  const totals = new Map<string, OfferSummary>();
  for (const { lines } of orders) {
    const held = new Set<OfferSummary>();
    for (const line of lines) {
      for (const offer of line.offers ?? []) {
        const total = entryIn(totals, offer.id, () => nothingOf(offer.id));
        addLine(total, line, offer);
        held.add(total);
      }
    }
    for (const total of held) total.orders += 1;
  }
  return totals.size > 0 ? [...totals.values()] : undefined;
}

export function addOffers(totals: OfferTotals, currency: Currency, sold: OfferSummary[]): void {
  for (const offer of sold) {
    const make = (): OfferSummary & { currency: Currency } => ({
      ...nothingOf(offer.id),
      currency,
    });
    const total = entryIn(totals, currency.code + offer.id, make);
    total.name = offer.name;
    total.terms = offer.terms;
    for (const name of offer.products) nameProduct(total, name);
    for (const count of COUNTS) total[count] += offer[count];
    total.isEstimate ||= offer.isEstimate;
  }
}

export function listOffers(totals: OfferTotals, offers: Offer[] = []): OfferSales[] {
  const present = new Map(offers.map((offer) => [offer.id, offer]));
  return [...totals.values()]
    .map((total) => ({
      ...total,
      ...quantitiesOf(total),
      name: (present.get(total.id) ?? total).name,
      isRemoved: !present.has(total.id),
    }))
    .sort((one, other) => other.orders - one.orders || (one.id < other.id ? -1 : 1));
}
