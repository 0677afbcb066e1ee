import type { Currency } from '#shared/core/money.ts';
import type { Amount, ProductSales } from '#shared/reports/sales/sales.ts';
import { columnsOf, END_OF_ORDER, namesIn, type PackedSales } from './packed-sales.ts';

export interface TalliedProduct extends Required<Omit<ProductSales, 'orders'>> {
  /** Its place among the tally's products. */
  place: number;
  /** Where each order that held it starts in the tally's baskets. */
  starts: number[];
}

export interface ProductTally {
  products: Map<string, TalliedProduct>;
  /** For each order, the places of its products, and then -1. */
  baskets: number[];
  /** Oldest first. */
  add: (sales: PackedSales) => void;
}

function amountFor({ takings }: TalliedProduct, currency: Currency): Amount {
  let amount = takings.find((each) => each.currency.code === currency.code);
  if (!amount) takings.push((amount = { currency, totalCents: 0, isEstimate: false }));
  return amount;
}

/** `names` are those of the products that are still in the catalogue. */
export function createProductTally(names: Map<string, string>): ProductTally {
  const products = new Map<string, TalliedProduct>();
  const baskets: number[] = [];

  function open(id: string): TalliedProduct {
    const product: TalliedProduct = {
      id,
      name: names.get(id) ?? '',
      isRemoved: !names.has(id),
      place: products.size,
      pieces: 0,
      grams: 0,
      takings: [],
      starts: [],
    };
    products.set(id, product);
    return product;
  }

  function addBaskets(places: Uint16Array, byPlace: TalliedProduct[]): void {
    let start = baskets.length;
    for (const place of places) {
      const product = place === END_OF_ORDER ? undefined : byPlace[place];
      baskets.push(product?.place ?? -1);
      if (product) product.starts.push(start);
      else start = baskets.length;
    }
  }

  function add(sales: PackedSales): void {
    const { ids, pieces, grams, cents, baskets: places } = columnsOf(sales);
    let soldAs: string[] | undefined;
    const byPlace = ids.map((id, place) => {
      const product = products.get(id) ?? open(id);
      if (product.isRemoved) product.name = (soldAs ??= namesIn(sales))[place] ?? '';
      product.pieces += pieces[place] ?? 0;
      product.grams += grams[place] ?? 0;
      const amount = amountFor(product, sales.currency);
      amount.currency = sales.currency;
      amount.totalCents += cents[place] ?? 0;
      amount.isEstimate ||= grams[place] !== 0;
      return product;
    });
    addBaskets(places, byPlace);
  }

  return { products, baskets, add };
}
