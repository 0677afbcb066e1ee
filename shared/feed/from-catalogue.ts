// What a feed takes from the catalogue is stored in the feed, so that it changes with a revision.
import { menuOf, type Catalogue } from '../catalogue/catalogue.ts';
import { nameKey } from '../catalogue/edit-catalogue.ts';
import { productIdOf, showsMenu } from '../content/content.ts';
import { countPages, productsOn } from './board-pages.ts';
import type { FeedItem, Stock } from './feed.ts';

export const isLinked = ({ content }: FeedItem): boolean => productIdOf(content) !== undefined;

export const usesCatalogue = (item: FeedItem): boolean => showsMenu(item.content) || isLinked(item);

/** Nothing for a product that every shop has. One that was removed is sold out everywhere. */
function stockOf({ products }: Catalogue, productId: string): Stock | undefined {
  const { soldOut = true, overrides = [] } = products.find(({ id }) => id === productId) ?? {};
  const exceptIn = overrides.filter((own) => own.soldOut === !soldOut).map(({ shopId }) => shopId);
  return soldOut || exceptIn.length > 0 ? { soldOut, exceptIn: exceptIn.sort() } : undefined;
}

/** The items with each link's `stock`, and each board's `pages` and spelling of its groups. */
export function withCatalogue(items: readonly FeedItem[], catalogue: Catalogue): FeedItem[] {
  const menu = menuOf(catalogue, '');
  const spelled = (name: string): string =>
    catalogue.groups.find((group) => nameKey(group) === nameKey(name)) ?? name;

  return items.map(({ stock: _old, ...item }) => {
    const { content } = item;
    if (showsMenu(content)) {
      const groups = [...new Set(content.groups.map(spelled))];
      const pages = Math.max(countPages(productsOn(menu, groups)), 1);
      return { ...item, content: { ...content, groups, pages } };
    }
    const productId = productIdOf(content);
    const stock = productId && stockOf(catalogue, productId);
    return stock ? { ...item, stock } : item;
  });
}

export function withGroupRenamed(items: readonly FeedItem[], from: string, to: string): FeedItem[] {
  return items.map((item) => {
    const { content } = item;
    if (!showsMenu(content)) return item;
    const groups = content.groups.map((name) => (nameKey(name) === nameKey(from) ? to : name));
    return { ...item, content: { ...content, groups: [...new Set(groups)] } };
  });
}
