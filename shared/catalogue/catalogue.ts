import type { Currency } from '../core/money.ts';
import type { GroupNames } from './groups.ts';
import type { Menu, Product } from './product.ts';

/** Where one shop differs from the rest. */
export interface Override {
  shopId: string;
  priceCents?: number;
  soldOut?: boolean;
}

/** Its price, and whether it is sold out, hold in every shop that has no override. */
export interface CatalogueProduct extends Product {
  /** In the order of the shops' ids. */
  overrides: Override[];
}

/** One revision of all that a business sells. */
export interface Catalogue {
  revision: number;
  currency: Currency;
  /** In the order in which they are shown. None is empty. */
  groups: string[];
  groupNames: GroupNames;
  products: CatalogueProduct[];
}

export const EMPTY_CATALOGUE: Catalogue = {
  revision: 0,
  currency: { code: 'USD', locale: 'en-US' },
  groups: [],
  groupNames: {},
  products: [],
};

export const countOverrides = ({ products }: Catalogue): number =>
  products.reduce((sum, { overrides }) => sum + overrides.length, 0);

// Hundreds of shops' menus share these, and a product that is the same object needs no comparing.
const drawn = new WeakMap<object, { from: CatalogueProduct; sold: Product }>();

export function productIn(product: CatalogueProduct, shopId: string): Product {
  const own = product.overrides.find((each) => each.shopId === shopId);
  const known = drawn.get(own ?? product);
  if (known?.from === product) return known.sold;

  const { overrides: _others, ...usual } = product;
  const { priceCents = usual.priceCents, soldOut = usual.soldOut } = own ?? {};
  const sold = { ...usual, priceCents, soldOut };
  drawn.set(own ?? product, { from: product, sold });
  return sold;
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
  const { revision, currency, groups, groupNames } = catalogue;
  return {
    shopId,
    revision,
    currency,
    groups,
    groupNames,
    products: inShownOrder(catalogue).map((product) => productIn(product, shopId)),
  };
}
