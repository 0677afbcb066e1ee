// Pure edits, each of which leaves a catalogue whole. The service gives the result its revision.
import { Refusal } from '../core/refusal.ts';
import type { Expected, NewProduct, ProductChanges } from './catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct, Override } from './catalogue.ts';
import { MAX_GROUPS, MAX_PRODUCTS } from './limits.ts';

/** Names that differ only in case, or in how an accent is encoded, are one name. */
export const nameKey = (name: string): string => name.normalize('NFKC').toLowerCase();

/** Groups follow from the products: a new one goes last, and an emptied one goes. */
export function withProducts(catalogue: Catalogue, products: CatalogueProduct[]): Catalogue {
  const keys = new Map(
    [...new Set(products.map(({ group }) => group))].map((name) => [name, nameKey(name)]),
  );
  const used = new Set(keys.values());
  const groups = new Map<string, string>();
  for (const name of [...catalogue.groups, ...keys.keys()]) {
    const key = keys.get(name) ?? nameKey(name);
    if (used.has(key) && !groups.has(key)) groups.set(key, name);
  }

  if (products.length > MAX_PRODUCTS) {
    throw new Refusal('limit-reached', `A catalogue can have at most ${MAX_PRODUCTS} products.`);
  }
  if (groups.size > MAX_GROUPS) {
    throw new Refusal('limit-reached', `A catalogue can have at most ${MAX_GROUPS} groups.`);
  }
  const spelled = products.map((product) => {
    const group = groups.get(keys.get(product.group) ?? '') ?? product.group;
    return group === product.group ? product : { ...product, group };
  });
  return { ...catalogue, groups: [...groups.values()], products: spelled };
}

export function requireProduct({ products }: Catalogue, productId: string): CatalogueProduct {
  const product = products.find(({ id }) => id === productId);
  if (!product) throw new Refusal('product-not-found');
  return product;
}

/**
 * A price means something else under another unit or currency, and a list of allergens replaces a
 * colleague's. What is already as `changes` would leave it passes, so a resend is harmless.
 */
export function requireExpected(
  catalogue: Catalogue,
  productId: string,
  expected: Expected = {},
  changes: ProductChanges = {},
): void {
  const { unit, allergens } = requireProduct(catalogue, productId);
  const now = { currency: catalogue.currency.code, unit, allergens };
  const wanted = { ...expected, ...changes };
  for (const field of ['currency', 'unit', 'allergens'] as const) {
    const isNow = (value: unknown): boolean => JSON.stringify(value) === JSON.stringify(now[field]);
    if (!expected[field] || isNow(expected[field]) || isNow(wanted[field])) continue;
    const news = `Someone else has changed the ${field} to ${[now[field]].flat().join(', ') || 'none'}.`;
    throw new Refusal('item-changed', `${news} Check that, then save again.`);
  }
}

const withOverrides = (product: CatalogueProduct, overrides: Override[]): CatalogueProduct => ({
  ...product,
  overrides: overrides.filter((each) => (each.priceCents ?? each.soldOut) !== undefined),
});

/** A shop's 3.90 per 100 g would otherwise become 3.90 per kg, with nobody told. */
function requireNoOwnPrice({ name, overrides }: CatalogueProduct): void {
  if (overrides.every(({ priceCents }) => priceCents === undefined)) return;
  const advice = 'Put that shop back to the catalogue’s price before changing the unit.';
  throw new Refusal('invalid-input', `A shop has its own price for “${name}”. ${advice}`);
}

export function changed(product: CatalogueProduct, changes: ProductChanges): CatalogueProduct {
  if (changes.unit && changes.unit !== product.unit) requireNoOwnPrice(product);
  const { image, ...rest } = { ...product, ...changes };
  const edited = { ...rest, ...(image && { image }) };
  if (changes.soldOut === undefined) return edited;
  const ownPrices = product.overrides.flatMap(({ shopId, priceCents }) =>
    priceCents === undefined ? [] : { shopId, priceCents },
  );
  return { ...edited, overrides: ownPrices };
}

export function newProduct(id: string, details: NewProduct): CatalogueProduct {
  const { name, group, priceCents } = details;
  const plain = { description: '', allergens: [], soldOut: false, overrides: [] };
  return changed({ id, name, group, priceCents, unit: 'each', ...plain }, details);
}

/** An id that is there already changes nothing, so a resend is harmless. */
export function addProduct(catalogue: Catalogue, id: string, details: NewProduct): Catalogue {
  if (catalogue.products.some((product) => product.id === id)) return catalogue;
  return withProducts(catalogue, [...catalogue.products, newProduct(id, details)]);
}

function replace(
  catalogue: Catalogue,
  productId: string,
  by: (product: CatalogueProduct) => CatalogueProduct[],
): Catalogue {
  const old = requireProduct(catalogue, productId);
  const products = catalogue.products.flatMap((each) => (each === old ? by(old) : each));
  return withProducts(catalogue, products);
}

/** A product that changes group goes last in its new one. */
export function changeProduct(
  catalogue: Catalogue,
  id: string,
  changes: ProductChanges,
): Catalogue {
  const { group } = requireProduct(catalogue, id);
  const edited = replace(catalogue, id, (product) => [changed(product, changes)]);
  return nameKey(changes.group ?? group) === nameKey(group) ? edited : moveProduct(edited, id);
}

export const removeProduct = (catalogue: Catalogue, id: string): Catalogue =>
  replace(catalogue, id, () => []);

/** Within its group. A stale tab may name a neighbour that has left; the product then goes last. */
export function moveProduct(catalogue: Catalogue, id: string, beforeId?: string): Catalogue {
  const moved = requireProduct(catalogue, id);
  if (beforeId === id) return catalogue;
  const products = catalogue.products.filter((each) => each !== moved);
  const place = products.findIndex((each) => each.id === beforeId && each.group === moved.group);
  products.splice(place === -1 ? products.length : place, 0, moved);
  return { ...catalogue, products };
}

export interface ShopChange {
  shopId: string;
  priceCents?: number | null;
  soldOut?: boolean;
}

export function changeInShop(catalogue: Catalogue, id: string, change: ShopChange): Catalogue {
  return replace(catalogue, id, (product) => {
    const old = product.overrides.find(({ shopId }) => shopId === change.shopId);
    const { shopId, priceCents = null, soldOut = product.soldOut } = { ...old, ...change };
    const override = {
      shopId,
      ...(priceCents !== null && { priceCents }),
      ...(soldOut !== product.soldOut && { soldOut }),
    };
    const overrides = old
      ? product.overrides.map((each) => (each === old ? override : each))
      : [...product.overrides, override];
    return [withOverrides(product, overrides)];
  });
}

export function forgetShop(catalogue: Catalogue, shopId: string): Catalogue {
  const isElsewhere = (override: Override): boolean => override.shopId !== shopId;
  if (catalogue.products.every(({ overrides }) => overrides.every(isElsewhere))) return catalogue;
  const products = catalogue.products.map((product) =>
    withOverrides(product, product.overrides.filter(isElsewhere)),
  );
  return { ...catalogue, products };
}
