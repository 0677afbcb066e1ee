// When an item has something to sell, and for how many pages. Both can differ from shop to shop.
import {
  inShownOrder,
  isLeftOutOf,
  type Catalogue,
  type CatalogueProduct,
} from '../catalogue/catalogue.ts';
import { productsOn } from '../catalogue/groups.ts';
import { offerIdOf, productIdOf, showsMenu, type Content } from '../content/content.ts';
import type { Schedule } from '../schedule/schedule.ts';
import { windowFrom, type Scheduled } from '../schedule/windows.ts';
import { DAY_MS } from '../schedule/zone.ts';
import { countPages, type BoardChoice } from './board-pages.ts';
import type { FeedItem, ShopTerms } from './feed.ts';
import { offerStock } from './offer-stock.ts';

/** Counting pages is slow, so beyond this many counts a board keeps the time of all its products. */
const MOST_COUNTS = 32;

export interface ShopZone {
  id: string;
  timeZone: string;
}

export interface ItemHours extends Pick<FeedItem, 'hours' | 'inShops'> {
  itemId: string;
  pages?: number;
}

interface Terms {
  /** It plays while any is open. Always, when absent. */
  schedules?: Scheduled[];
  pages?: number;
}

/** If not, every item plays by its own schedule alone, whatever the shop. */
export const hasShopTerms = ({ groupHours, offers, products }: Catalogue): boolean =>
  Boolean(groupHours ?? offers) ||
  products.some(({ overrides }) => overrides.some(({ isLeftOut }) => isLeftOut));

/** The different hours of these products' groups, with the ids of the groups that keep each. */
function hoursOf(products: CatalogueProduct[], catalogue: Catalogue): Map<Schedule, string[]> {
  const byText = new Map<string, [Schedule, string[]]>();
  for (const groupId of new Set(products.map((product) => product.groupId))) {
    const hours = catalogue.groupHours?.[groupId];
    if (!hours) continue;
    const text = JSON.stringify(hours);
    const [known, ids] = byText.get(text) ?? [hours, []];
    byText.set(text, [known, [...ids, groupId]]);
  }
  return new Map(byText.values());
}

function schedulesOf(products: CatalogueProduct[], catalogue: Catalogue): Terms['schedules'] {
  if (products.some(({ groupId }) => !catalogue.groupHours?.[groupId])) return undefined;
  return [...hoursOf(products, catalogue).keys()].map((content) => ({ content }));
}

/** The instants in some week at which these hours begin. */
function openingsOf(content: Schedule): number[] {
  const openings: number[] = [];
  let window = windowFrom({ content }, 'UTC', DAY_MS);
  for (; window && openings.length < 7; window = windowFrom({ content }, 'UTC', window.end))
    openings.push(window.start);
  return openings;
}

/** Each different set of groups that is out of hours at the moment when some other opens. */
function closedTogether(hours: Map<Schedule, string[]>): Set<string>[] {
  const weekly = [...hours].map(([schedule, groups]) => ({
    content: { ...schedule, scheduledDate: undefined },
    groups,
  }));
  const states = new Map<string, Set<string>>();
  for (const at of new Set(weekly.flatMap(({ content }) => openingsOf(content)))) {
    const closed = weekly.filter((each) => (windowFrom(each, 'UTC', at)?.start ?? Infinity) > at);
    const groups = closed.flatMap((each) => each.groups);
    states.set(JSON.stringify(groups), new Set(groups));
  }
  return [...states.values()];
}

function boardTerms(
  board: BoardChoice & { pages?: number },
  products: CatalogueProduct[],
  catalogue: Catalogue,
): (shopId: string) => Terms {
  const leftOut = new Map<string, string[]>();
  for (const { id, overrides } of products)
    for (const { shopId, isLeftOut } of overrides)
      if (isLeftOut) leftOut.set(shopId, leftOut.get(shopId)?.concat(id) ?? [id]);
  const hours = hoursOf(products, catalogue);
  const states = hours.size > 0 && hours.size <= MOST_COUNTS ? closedTogether(hours) : [new Set()];
  const kinds = new Set([...leftOut.values()].map(String)).size + 1;
  const isCounted = kinds * states.length <= MOST_COUNTS;
  const known = new Map<string, Terms>();

  return (shopId) => {
    const key = String(leftOut.get(shopId));
    const found = known.get(key);
    if (found) return found;
    const ids = new Set(leftOut.get(shopId));
    const sold = products.filter(({ id }) => !ids.has(id));
    const pagesWhile = (closed: Set<unknown>): number =>
      countPages(
        sold.filter(({ groupId }) => !closed.has(groupId)),
        board,
      );
    const terms = {
      schedules: schedulesOf(sold, catalogue),
      pages: isCounted ? Math.max(1, ...states.map(pagesWhile)) : board.pages,
    };
    known.set(key, terms);
    return terms;
  };
}

/** An offer's slide plays while the offer runs, and something in it can be bought. */
function offerTerms(offerId: string, catalogue: Catalogue): (shopId: string) => Terms {
  const offer = catalogue.offers?.find(({ id }) => id === offerId);
  if (!offer) return () => ({ schedules: [] });
  const { scheduleType, scheduledDate, scheduledTime, scheduledEndTime, weekdays } = offer;
  const content = { scheduleType, scheduledDate, scheduledTime, scheduledEndTime, weekdays };
  const running = { content, expiresAt: offer.expiresAt };
  const stockIn = offerStock(offer, catalogue);
  const known = new Map<CatalogueProduct[], Terms>();

  return (shopId) => {
    const products = stockIn(shopId);
    if (typeof products === 'string') return { schedules: [] };
    const terms = known.get(products) ?? {
      schedules: schedulesOf(products, catalogue)?.map((hours) => ({
        ...running,
        within: [hours.content],
      })) ?? [running],
    };
    known.set(products, terms);
    return terms;
  };
}

/** Nothing for content that takes nothing from the catalogue, or whose products do not exist. */
function termsOf(content: Content, catalogue: Catalogue): ((shopId: string) => Terms) | undefined {
  if (showsMenu(content)) {
    const products = productsOn({ ...catalogue, products: inShownOrder(catalogue) }, content);
    return products.length > 0 ? boardTerms(content, products, catalogue) : undefined;
  }
  const offerId = offerIdOf(content);
  if (offerId) return offerTerms(offerId, catalogue);
  const productId = productIdOf(content);
  const product = productId && catalogue.products.find(({ id }) => id === productId);
  if (!product) return undefined;
  const schedules = schedulesOf([product], catalogue);
  return (shopId) => ({ schedules: isLeftOutOf(product, shopId) ? [] : schedules });
}

/** Shops are oldest first. The first in which an item can play gives it its usual terms. */
export function hoursOfItems(
  items: readonly FeedItem[],
  catalogue: Catalogue,
  shops: readonly ShopZone[],
): ItemHours[] {
  return items.flatMap(({ id: itemId, content }) => {
    const termsIn = termsOf(content, catalogue);
    if (!termsIn) return [];
    const kinds = new Map<string, ShopTerms>();
    for (const { id, timeZone } of shops) {
      const { schedules: anyOf, pages } = termsIn(id);
      const terms = {
        ...(anyOf && { hours: anyOf.length > 0 ? { anyOf, timeZone } : { anyOf } }),
        ...(pages && { pages }),
      };
      // What is stored has no undefined fields, and must compare as equal.
      const key = JSON.stringify(terms);
      const kind = kinds.get(key) ?? { ...(JSON.parse(key) as typeof terms), shopIds: [] };
      kind.shopIds.push(id);
      kinds.set(key, kind);
    }
    const all = [...kinds.values()];
    const usual = all.find(({ hours }) => hours?.anyOf.length !== 0) ?? all[0];
    if (!usual) return [];
    const inShops = all.filter((each) => each !== usual);
    const { shopIds: _shopIds, ...terms } = usual;
    if (!terms.hours && inShops.length === 0 && terms.pages === content.pages) return [];
    return { itemId, ...terms, ...(inShops.length > 0 && { inShops }) };
  });
}
