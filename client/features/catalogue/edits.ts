// Each edit that is shown at once: the pure change, and the request that has the server make it.
import { request } from '#client/data/http.ts';
import type { Expected, ProductChanges } from '#shared/catalogue/catalogue-schemas.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { changeInShop, changeProduct, moveProduct } from '#shared/catalogue/edit-catalogue.ts';
import { orderGroups } from '#shared/catalogue/edit-groups.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Edit } from './edit-store.ts';

export const productPath = (id: string, shopId?: string): string =>
  shopId ? `/api/shops/${shopId}/products/${id}` : `/api/products/${id}`;

export const productEdit = (
  id: string,
  changes: ProductChanges,
  expected?: Expected,
): Edit<Catalogue> => ({
  apply: (catalogue) => changeProduct(catalogue, id, changes),
  send: () => request('PATCH', productPath(id), { ...changes, expected }),
});

export const shopPriceEdit = (
  id: string,
  shopId: string,
  priceCents: number | null,
  expected?: Expected,
): Edit<Catalogue> => ({
  apply: (catalogue) => changeInShop(catalogue, id, { shopId, priceCents }),
  send: () => request('PATCH', productPath(id, shopId), { priceCents, expected }),
});

/** With no shop, in all of them. */
export const soldOutEdit = (id: string, soldOut: boolean, shopId?: string): Edit<Catalogue> => ({
  apply: (catalogue) =>
    shopId
      ? changeInShop(catalogue, id, { shopId, soldOut })
      : changeProduct(catalogue, id, { soldOut }),
  send: () => request('POST', `${productPath(id, shopId)}/sold-out`, { soldOut }),
});

export const menuSoldOutEdit = (id: string, soldOut: boolean, shopId: string): Edit<Menu> => ({
  apply: (menu) => ({
    ...menu,
    products: menu.products.map((each) => (each.id === id ? { ...each, soldOut } : each)),
  }),
  send: soldOutEdit(id, soldOut, shopId).send,
});

export const moveEdit = (id: string, beforeId?: string): Edit<Catalogue> => ({
  apply: (catalogue) => moveProduct(catalogue, id, beforeId),
  send: () => request('POST', `${productPath(id)}/move`, { beforeId }),
});

export const groupOrderEdit = (groups: string[]): Edit<Catalogue> => ({
  apply: (catalogue) => orderGroups(catalogue, groups),
  send: () => request('PATCH', '/api/catalogue', { groups }),
});
