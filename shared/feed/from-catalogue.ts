// What a feed takes from the catalogue is stored in the feed, so that it changes with a revision.
import { menuOf, type Catalogue } from '../catalogue/catalogue.ts';
import { groupIdFor, groupsOn, productsOn } from '../catalogue/groups.ts';
import { productIdOf, showsMenu } from '../content/content.ts';
import { countPages } from './board-pages.ts';
import type { FeedItem, Stock } from './feed.ts';

export const isLinked = ({ content }: FeedItem): boolean => productIdOf(content) !== undefined;

export const usesCatalogue = (item: FeedItem): boolean => showsMenu(item.content) || isLinked(item);

/** Nothing for a product that every shop has. One that was removed is sold out everywhere. */
function stockOf({ products }: Catalogue, productId: string): Stock | undefined {
  const { soldOut = true, overrides = [] } = products.find(({ id }) => id === productId) ?? {};
  const exceptIn = overrides.filter((own) => own.soldOut === !soldOut).map(({ shopId }) => shopId);
  return soldOut || exceptIn.length > 0 ? { soldOut, exceptIn: exceptIn.sort() } : undefined;
}

/** Gives each board the ids of its groups, if it has none yet, and their present names. */
export function withPresentGroups(items: readonly FeedItem[], catalogue: Catalogue): FeedItem[] {
  return items.map((item) => {
    const { content } = item;
    if (!showsMenu(content)) return item;
    const ids = content.groupIds ?? content.groups.map((name) => groupIdFor(catalogue, name));
    const names = groupsOn({ ...content, groupIds: ids }, catalogue);
    const isFirst = (_: string, place: number): boolean =>
      names.indexOf(names[place] ?? '') === place;
    return {
      ...item,
      content: { ...content, groups: names.filter(isFirst), groupIds: ids.filter(isFirst) },
    };
  });
}

/** The items with each link's `stock`, and each board's `pages` and present groups. */
export function withCatalogue(items: readonly FeedItem[], catalogue: Catalogue): FeedItem[] {
  const menu = menuOf(catalogue, '');
  return withPresentGroups(items, catalogue).map(({ stock: _old, ...item }) => {
    const { content } = item;
    if (showsMenu(content)) {
      const pages = Math.max(countPages(productsOn(menu, content)), 1);
      return { ...item, content: { ...content, pages } };
    }
    const productId = productIdOf(content);
    const stock = productId && stockOf(catalogue, productId);
    return stock ? { ...item, stock } : item;
  });
}
