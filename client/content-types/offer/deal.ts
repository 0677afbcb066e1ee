// What an offer slide promises at one instant. Its figures are a board's, and so the kiosk's.
import { productsOf } from '#shared/catalogue/offer-words.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import type { Menu, Product, Unit } from '#shared/catalogue/product.ts';
import { onSaleAt } from '#shared/orders/on-sale.ts';
import { listingOf } from '../menu/sold.ts';

export interface Price {
  cents: number;
  /** Absent if it is no dearer, or differs from product to product. */
  wasCents?: number;
  unit: Unit;
  /** How many it buys, for a multi-buy. */
  count?: number;
  /** It is the lowest of several. */
  isFrom: boolean;
}

export interface Row {
  product: Product;
  price: Price;
  /** The offer itself gives this price, and no cheaper one that runs beside it. */
  isOwn: boolean;
}

export interface Deal {
  offer: Offer;
  rows: Row[];
  /** Stands for every row. Otherwise each has a price of its own. */
  price?: Price;
  /** Only if it is true of every row. */
  percentOff?: number;
}

function rowOf(product: Product, offer: Offer, menu: Menu): Row {
  const { price, sizes, bundles } = listingOf(product, menu);
  const left = sizes.filter(({ choice }) => !choice.soldOut);
  const lowest = left.sort((one, other) => one.priceCents - other.priceCents)[0] ?? price;
  // The last is the offer's own, unless a smaller multi-buy beats it.
  const bundle = bundles[bundles.length - 1];
  const cents = bundle?.cents ?? lowest.priceCents;
  const usualCents = lowest.usualCents * (bundle?.count ?? 1);
  return {
    product,
    isOwn: lowest.offer?.id === offer.id,
    price: {
      cents,
      wasCents: usualCents > cents ? usualCents : undefined,
      unit: product.unit,
      count: bundle?.count,
      isFrom: left.some(({ priceCents }) => priceCents !== lowest.priceCents),
    },
  };
}

function commonPriceOf([first, ...others]: Price[]): Price | undefined {
  if (!first) return undefined;
  const isSame = (field: keyof Price): boolean =>
    others.every((price) => price[field] === first[field]);
  if (!isSame('unit') || !isSame('count')) return undefined;
  // Pieces of a multi-buy are mixed, so a price for each product would say too little.
  if (!isSame('cents') && !first.count) return undefined;
  return {
    ...first,
    cents: Math.min(first.cents, ...others.map(({ cents }) => cents)),
    wasCents: isSame('wasCents') && isSame('cents') ? first.wasCents : undefined,
    isFrom: first.isFrom || !isSame('isFrom') || !isSame('cents'),
  };
}

/** Whether another offer can lower the price of as many pieces as this one is for. */
function canBeat({ count, priceCents = 0 }: Offer, own: Offer): boolean {
  const { count: ownCount = 1, priceCents: ownCents = 0 } = own;
  return !count || (count <= ownCount && priceCents * ownCount < ownCents * count);
}

const orAll = <Each>(some: Each[], all: Each[]): Each[] => (some.length > 0 ? some : all);

/**
 * Nothing if the shop does not have the offer. Out of its hours, or with nothing left to buy, the
 * slide is off air and seen only in a preview, which shows it as it will be.
 */
export function dealOf(offerId: string, menu: Menu, now: number): Deal | undefined {
  const offer = menu.offers?.find(({ id }) => id === offerId);
  if (!offer) return undefined;
  const products = productsOf(offer, menu.products);
  const open = onSaleAt({ ...menu, products }, now);
  const rivals = (open.offers ?? []).filter((each) => each.id !== offerId && canBeat(each, offer));
  const terms = { ...open, offers: [offer, ...rivals] };
  const inStock = open.products.filter(({ soldOut }) => !soldOut);
  const all = orAll(inStock, products).map((product) => rowOf(product, offer, terms));
  const cheaper = all.filter(({ price }) => price.wasCents !== undefined);
  const bundled = cheaper.filter(({ price }) => price.count);
  const rows = orAll(bundled, orAll(cheaper, all));
  if (rows.length === 0) return undefined;
  const price = commonPriceOf(rows.map((row) => row.price));
  const percentOff = rows.every(({ isOwn }) => isOwn) ? offer.percentOff : undefined;
  return { offer, rows, price, percentOff };
}
