import {
  menuOf,
  optionSetIn,
  shopsMarking,
  type Catalogue,
  type CatalogueProduct,
} from '../catalogue/catalogue.ts';
import { groupIdFor, groupsOn, productsOn, type GroupChoice } from '../catalogue/groups.ts';
import { offerIdOf, productIdOf, showsMenu } from '../content/content.ts';
import { cannotBeMet } from '../orders/on-sale.ts';
import { countPages, type BoardChoice } from './board-pages.ts';
import type { FeedItem, Stock } from './feed.ts';
import type { ItemHours } from './item-hours.ts';

/** What a feed's items take from the catalogue. It is stored beside them, never in them. */
export interface CatalogueFacts {
  /** Only for the items whose product is sold out somewhere. */
  links: { itemId: string; stock: Stock }[];
  /** With the present names of their groups. */
  boards: { itemId: string; groups: string[]; groupIds: string[]; pages: number }[];
  /** Only for the items whose hours or pages depend on the shop or the clock. */
  hours?: ItemHours[];
}

export const boardsIn = (
  items: readonly FeedItem[],
): (GroupChoice & BoardChoice & { title: string })[] =>
  items.flatMap(({ content }) => (showsMenu(content) ? content : []));

/** Content with none of these asks nothing of the catalogue. */
export const LINK_FIELDS = ['productId', 'offerId', 'groups'];

/** All that an item asks of the catalogue, as text to compare. Empty if it asks nothing. */
export function needOf(item?: FeedItem): string {
  if (!item) return '';
  const { content } = item;
  if (!showsMenu(content)) return productIdOf(content) ?? offerIdOf(content) ?? '';
  return JSON.stringify([content.groupIds, content.style, content.screens]);
}

/** It is also sold out wherever a set of choices that it needs cannot be met. */
function stockOf(product: CatalogueProduct, { optionSets = [] }: Catalogue): Stock {
  const needed = optionSets.filter(({ id, min }) => min > 0 && product.optionSetIds?.includes(id));
  const marked = new Set(shopsMarking(product));
  const isOutIn = (shopId: string): boolean =>
    product.soldOut !== marked.has(shopId) ||
    needed.some((set) => cannotBeMet(optionSetIn(set, shopId)));
  const soldOut = isOutIn('');
  const shopIds = new Set([
    ...marked,
    ...needed.flatMap(({ choices }) => choices.flatMap((choice) => shopsMarking(choice))),
  ]);
  return { soldOut, exceptIn: [...shopIds].filter((shopId) => isOutIn(shopId) !== soldOut) };
}

/** A product that was removed is sold out everywhere. */
export function linksOf(items: readonly FeedItem[], catalogue: Catalogue): CatalogueFacts['links'] {
  return items.flatMap(({ id: itemId, content }) => {
    const productId = productIdOf(content);
    if (productId === undefined) return [];
    const product = catalogue.products.find(({ id }) => id === productId);
    const stock = product ? stockOf(product, catalogue) : { soldOut: true, exceptIn: [] };
    return stock.soldOut || stock.exceptIn.length > 0 ? { itemId, stock } : [];
  });
}

/** A group with no id, or one that the catalogue has forgotten, is looked up by its name. */
export function boardsOf(
  items: readonly FeedItem[],
  catalogue: Catalogue,
): CatalogueFacts['boards'] {
  return items.flatMap(({ id: itemId, content }) => {
    if (!showsMenu(content)) return [];
    const ids = content.groups.map((name, place) => {
      const id = content.groupIds?.[place] ?? '';
      return Object.hasOwn(catalogue.groupNames, id) ? id : groupIdFor(catalogue, name);
    });
    const names = groupsOn({ ...content, groupIds: ids }, catalogue);
    // Two groups may have been merged into one.
    const groups = [...new Set(names)];
    const groupIds = groups.flatMap((name) => ids[names.indexOf(name)] ?? []);
    const pages = countPages(productsOn(menuOf(catalogue, ''), { groups }), content);
    return { itemId, groups, groupIds, pages };
  });
}

/** The items as editors and screens are sent them. */
export function withFacts(items: readonly FeedItem[], facts: CatalogueFacts | null): FeedItem[] {
  return items.map((known) => {
    const isOwn = ({ itemId }: { itemId: string }): boolean => itemId === known.id;
    const { itemId: timedId, pages, ...terms } = facts?.hours?.find(isOwn) ?? {};
    const item = timedId ? { ...known, ...terms } : known;
    const link = facts?.links.find(isOwn);
    if (link) return { ...item, stock: link.stock };
    const board = facts?.boards.find(isOwn);
    if (!board) return item;
    const { itemId: _itemId, ...fields } = board;
    return { ...item, content: { ...item.content, ...fields, pages: pages ?? board.pages } };
  });
}

/** The items as they are stored. A board keeps its groups' ids, which are the owner's choice. */
export function withoutFacts(items: readonly FeedItem[]): FeedItem[] {
  return items.map(({ stock: _stock, hours: _hours, inShops: _inShops, ...item }) => {
    const { pages: _pages, ...content } = item.content;
    return { ...item, content };
  });
}
