import { EMPTY_CATALOGUE } from '../catalogue/catalogue.ts';
import { groupsOn, productsOn, type GroupChoice } from '../catalogue/groups.ts';
import type { Menu, Product } from '../catalogue/product.ts';
import { showsMenu } from '../content/content.ts';
import type { FeedItem } from './feed.ts';

export const boardsIn = (items: readonly FeedItem[]): (GroupChoice & { title: string })[] =>
  items.flatMap(({ content }) => (showsMenu(content) ? content : []));

// A product that stays the same object needs no comparing.
const plainProducts = new WeakMap<Product, Product>();

function withoutPicture(product: Product): Product {
  const known = product.image ? plainProducts.get(product) : product;
  if (known) return known;
  const { image: _unused, ...plain } = product;
  plainProducts.set(product, plain);
  return plain;
}

/** No more of a menu than these items' boards draw: with no board, nothing. */
export function menuShownBy(items: readonly FeedItem[], menu: Menu): Menu {
  const boards = boardsIn(items);
  if (boards.length === 0) return { ...EMPTY_CATALOGUE, shopId: menu.shopId };

  const showsAll = boards.some(({ groups }) => groups.length === 0);
  const names = showsAll ? [] : boards.flatMap((board) => groupsOn(board, menu));
  const products = productsOn(menu, { groups: names }).map(withoutPicture);
  const groups = [...new Set(products.map(({ group }) => group))];
  const shown = new Set([...names, ...groups]);
  const groupNames = Object.entries(menu.groupNames).filter(([, name]) => shown.has(name));
  return { ...menu, groups, groupNames: Object.fromEntries(groupNames), products };
}
