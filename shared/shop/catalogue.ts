import type { Currency } from './money.ts';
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

export function menuOf({ revision, currency, groups, products }: Catalogue, shopId: string): Menu {
  const inOrder = groups.flatMap((name) => products.filter(({ group }) => group === name));
  return {
    shopId,
    revision,
    currency,
    groups,
    products: inOrder.map((product) => productIn(product, shopId)),
  };
}
