import type { Currency } from '../core/money.ts';
import type { Menu, Product } from './product.ts';

/** Where one shop differs from the rest. */
export interface Override {
  shopId: string;
  priceCents?: number;
  soldOut?: boolean;
}

/** Its price, and whether it is sold out, hold in every shop that has no override. */
export interface CatalogueProduct extends Product {
  overrides: Override[];
}

/** One revision of all that a business sells. */
export interface Catalogue {
  revision: number;
  currency: Currency;
  /** In the order in which they are shown. None is empty. */
  groups: string[];
  products: CatalogueProduct[];
}

export const EMPTY_CATALOGUE: Catalogue = {
  revision: 0,
  currency: { code: 'USD', locale: 'en-US' },
  groups: [],
  products: [],
};

export function productIn({ overrides, ...product }: CatalogueProduct, shopId: string): Product {
  const own = overrides.find((each) => each.shopId === shopId);
  return {
    ...product,
    priceCents: own?.priceCents ?? product.priceCents,
    soldOut: own?.soldOut ?? product.soldOut,
  };
}

/** In a business with one shop, that shop's own mark is the whole truth. */
export function isSoldOutEverywhere(product: CatalogueProduct, shopIds: Set<string>): boolean {
  const exceptions = product.overrides.filter(
    ({ shopId, soldOut }) => soldOut === !product.soldOut && shopIds.has(shopId),
  ).length;
  return exceptions === 0 ? product.soldOut : !product.soldOut && exceptions === shopIds.size;
}

export function inShownOrder({ groups, products }: Catalogue): CatalogueProduct[] {
  const members = new Map(groups.map((group): [string, CatalogueProduct[]] => [group, []]));
  for (const product of products) members.get(product.group)?.push(product);
  return [...members.values()].flat();
}

export function menuOf(catalogue: Catalogue, shopId: string): Menu {
  const { revision, currency, groups } = catalogue;
  return {
    shopId,
    revision,
    currency,
    groups,
    products: inShownOrder(catalogue).map((product) => productIn(product, shopId)),
  };
}
