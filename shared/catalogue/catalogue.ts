import type { z } from 'zod';
import type { catalogueReply, Menu, Product } from './product.ts';

/** One revision of all that a business sells. */
export type Catalogue = z.output<typeof catalogueReply>;
/** Its price, and whether it is sold out, hold in every shop that has no override. */
export type CatalogueProduct = Catalogue['products'][number];
export type Override = CatalogueProduct['overrides'][number];

export const EMPTY_CATALOGUE: Catalogue = {
  revision: 0,
  currency: { code: 'USD', locale: 'en-US' },
  groups: [],
  groupNames: {},
  products: [],
};

export const idsOf = (products: Product[]): string[] => products.map(({ id }) => id);

export const countOverrides = ({ products }: Catalogue): number =>
  products.reduce((sum, { overrides }) => sum + overrides.length, 0);

/** An edit leaves the products that it neither changes nor moves as the same objects. */
export const touchedIn = (one: Catalogue, other: Catalogue): CatalogueProduct[] =>
  one.products.filter((product, at) => product !== other.products[at]);

/** The ids of the shops in which the opposite of a product's own `soldOut` holds. */
export const shopsMarking = (product?: CatalogueProduct): string[] =>
  product?.overrides.filter((own) => own.soldOut === !product.soldOut).map((own) => own.shopId) ??
  [];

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
  const exceptions = shopsMarking(product).filter((id) => shopIds.has(id)).length;
  return exceptions === 0 ? product.soldOut : !product.soldOut && exceptions === shopIds.size;
}

export function inShownOrder({ groups, products }: Catalogue): CatalogueProduct[] {
  const members = new Map(groups.map((group): [string, CatalogueProduct[]] => [group, []]));
  for (const product of products) members.get(product.group)?.push(product);
  return [...members.values()].flat();
}

export function menuOf(catalogue: Catalogue, shopId: string): Menu {
  const products = inShownOrder(catalogue).map((product) => productIn(product, shopId));
  return { shopId, ...catalogue, products };
}
