import { EMPTY_CATALOGUE } from '../catalogue/catalogue.ts';
import type { Menu } from '../catalogue/product.ts';
import { showsMenu } from '../content/content.ts';
import { productsOn } from './board-pages.ts';
import type { FeedItem } from './feed.ts';

/** No more of a menu than these items' boards draw: with no board, nothing. */
export function menuShownBy(items: readonly FeedItem[], menu: Menu): Menu {
  const chosen = items.flatMap(({ content }) => (showsMenu(content) ? [content.groups] : []));
  if (chosen.length === 0) return { ...EMPTY_CATALOGUE, shopId: menu.shopId };

  const names = chosen.some((groups) => groups.length === 0) ? [] : chosen.flat();
  const products = productsOn(menu, names).map(({ image: _unused, ...product }) => product);
  return { ...menu, groups: [...new Set(products.map(({ group }) => group))], products };
}
