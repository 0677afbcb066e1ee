// Each edit that is shown at once: the pure change, and the request that has the server make it.
import { api, type InputOf, type ReplyOf, type Route } from '#client/data/http.ts';
import type { Edit } from '#client/data/outbox.ts';
import type { Expected, ProductChanges } from '#shared/catalogue/catalogue-schemas.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { changeInShop, changeProduct, moveProduct } from '#shared/catalogue/edit-catalogue.ts';
import { orderGroups } from '#shared/catalogue/edit-groups.ts';
import type { Menu } from '#shared/catalogue/product.ts';

interface Revised {
  revision: number;
}

type RevisedRoute = { [R in Route]: ReplyOf<R> extends Revised ? R : never }[Route];

/** Every copy of the request has the edit's id for its key, so the server applies it once. */
export function sender<R extends RevisedRoute>(route: R, input: InputOf<R>): Edit<Revised>['send'] {
  return async ({ id, userId, signal }) => {
    const headers = { 'Idempotency-Key': id, 'Vitrine-User': userId };
    const saved: Revised = await api<RevisedRoute>(route, { ...input, headers, signal });
    return ({ revision }) => revision >= saved.revision;
  };
}

function sendSoldOut(productId: string, soldOut: boolean, shopId?: string): Edit<Revised>['send'] {
  const input = { productId, body: { soldOut } };
  return shopId
    ? sender('POST /api/shops/:shopId/products/:productId/sold-out', { ...input, shopId })
    : sender('POST /api/products/:productId/sold-out', input);
}

export const productEdit = (
  id: string,
  changes: ProductChanges,
  expected?: Expected,
): Edit<Catalogue> => ({
  apply: (catalogue) => changeProduct(catalogue, id, changes),
  send: sender('PATCH /api/products/:productId', { productId: id, body: { ...changes, expected } }),
});

export const shopPriceEdit = (
  id: string,
  shopId: string,
  priceCents: number | null,
  expected?: Expected,
): Edit<Catalogue> => ({
  apply: (catalogue) => changeInShop(catalogue, id, { shopId, priceCents }),
  send: sender('PATCH /api/shops/:shopId/products/:productId', {
    shopId,
    productId: id,
    body: { priceCents, expected },
  }),
});

export const leftOutEdit = (id: string, shopId: string, isLeftOut: boolean): Edit<Catalogue> => ({
  apply: (catalogue) => changeInShop(catalogue, id, { shopId, isLeftOut }),
  send: sender('PATCH /api/shops/:shopId/products/:productId', {
    shopId,
    productId: id,
    body: { isLeftOut },
  }),
});

/** With no shop, in all of them. */
export const soldOutEdit = (id: string, soldOut: boolean, shopId?: string): Edit<Catalogue> => ({
  apply: (catalogue) =>
    shopId
      ? changeInShop(catalogue, id, { shopId, soldOut })
      : changeProduct(catalogue, id, { soldOut }),
  send: sendSoldOut(id, soldOut, shopId),
});

export const menuSoldOutEdit = (id: string, soldOut: boolean, shopId: string): Edit<Menu> => ({
  apply(menu) {
    // The page may have turned to another shop while the edit waits.
    if (menu.shopId !== shopId) return menu;
    const products = menu.products.map((each) => (each.id === id ? { ...each, soldOut } : each));
    return { ...menu, products };
  },
  send: sendSoldOut(id, soldOut, shopId),
});

export const moveEdit = (id: string, beforeId?: string): Edit<Catalogue> => ({
  apply: (catalogue) => moveProduct(catalogue, id, beforeId),
  send: sender('POST /api/products/:productId/move', { productId: id, body: { beforeId } }),
});

export const groupOrderEdit = (groups: string[]): Edit<Catalogue> => ({
  apply: (catalogue) => orderGroups(catalogue, groups),
  send: sender('POST /api/catalogue/order-groups', { body: { groups } }),
});
