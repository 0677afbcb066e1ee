import { EMPTY_CATALOGUE } from '../catalogue/catalogue.ts';
import { groupsOn, productsOn } from '../catalogue/groups.ts';
import type { Offer } from '../catalogue/offer.ts';
import type { Menu, Product } from '../catalogue/product.ts';
import { offerIdOf } from '../content/content.ts';
import { endOf } from '../schedule/windows.ts';
import { releaseOf } from './audience.ts';
import type { FeedItem } from './feed.ts';
import { boardsIn } from './from-catalogue.ts';

// A product that stays the same object needs no comparing.
const plainProducts = new WeakMap<Product, Product>();

function withoutPicture(product: Product): Product {
  const known = product.image ? plainProducts.get(product) : product;
  if (known) return known;
  const { image: _unused, ...plain } = product;
  plainProducts.set(product, plain);
  return plain;
}

const offerIdsIn = (items: readonly FeedItem[]): string[] =>
  items.flatMap(({ content }) => offerIdOf(content) ?? []);

export const drawsOnMenu = (item: FeedItem): boolean =>
  boardsIn([item]).length + offerIdsIn([item]).length > 0;

/** All that a menu takes from a feed, as text to compare. */
export const choiceOf = (items: readonly FeedItem[]): string =>
  JSON.stringify([
    boardsIn(items).map(({ groups, groupIds, style }) => [groups, groupIds, style]),
    offerIdsIn(items),
  ]);

const offerReleaseOf = (offer: Offer, { timeZone = 'UTC' }: Menu): number =>
  releaseOf({ content: offer }, timeZone);

/** Without the offers that anonymous displays may not know of yet, and when the next is due. */
export function releasedAt(menu: Menu, now: number): [menu: Menu, nextRelease: number] {
  const { offers = [] } = menu;
  const later = offers.map((offer) => offerReleaseOf(offer, menu)).filter((at) => at > now);
  const released = offers.filter((offer) => offerReleaseOf(offer, menu) <= now);
  return [{ ...menu, offers: released }, Math.min(...later)];
}

const keep = <Value>(
  record: Record<string, Value> = {},
  isKept: (id: string) => boolean,
): Record<string, Value> => Object.fromEntries(Object.entries(record).filter(([id]) => isKept(id)));

/** What prices these products. What they do not use is absent, so that a board loads no code for it. */
function termsFor(products: Product[], menu: Menu, now: number): Partial<Menu> {
  const ids = new Set(products.map(({ id }) => id));
  const setIds = new Set(products.flatMap(({ optionSetIds = [] }) => optionSetIds));
  const groupIds = new Set(products.map(({ groupId }) => groupId));
  const optionSets = menu.optionSets?.filter(({ id }) => setIds.has(id)) ?? [];
  const offers = (menu.offers ?? []).flatMap((offer) => {
    const productIds = offer.productIds.filter((id) => ids.has(id));
    const isOver = endOf({ content: offer, expiresAt: offer.expiresAt }) <= now;
    return isOver || productIds.length === 0 ? [] : { ...offer, productIds };
  });
  const groupHours = keep(menu.groupHours, (id) => groupIds.has(id));
  const hasHours = Object.keys(groupHours).length > 0;
  return {
    ...(optionSets.length > 0 && { optionSets }),
    ...(offers.length > 0 && { offers }),
    ...(hasHours && { groupHours }),
    ...((hasHours || offers.length > 0) && { timeZone: menu.timeZone }),
    ...(menu.tax?.isAdded && { tax: menu.tax }),
  };
}

/** No more of a menu than these items' boards and offer slides draw: with neither, nothing. */
export function menuShownBy(items: readonly FeedItem[], menu: Menu, now: number): Menu {
  const { shopId, revision, currency } = menu;
  const [boards, offerIds] = [boardsIn(items), offerIdsIn(items)];
  if (boards.length + offerIds.length === 0) return { ...EMPTY_CATALOGUE, shopId };

  const showsAll = boards.some(({ groups }) => groups.length === 0);
  const names = new Set(showsAll ? [] : boards.flatMap((board) => groupsOn(board, menu)));
  const offered = new Set(
    menu.offers?.flatMap(({ id, productIds }) => (offerIds.includes(id) ? productIds : [])),
  );
  const withPhotos = boards.filter(({ style }) => style === 'photos');
  const pictured = new Set(withPhotos.flatMap((board) => productsOn(menu, board)));
  const products = menu.products
    .filter(({ id, group }) => showsAll || names.has(group) || offered.has(id))
    .map((each) => (pictured.has(each) || offered.has(each.id) ? each : withoutPicture(each)));

  const groups = [...new Set(products.map(({ group }) => group))];
  const shown = new Set([...names, ...groups]);
  const isShown = (id: string): boolean => shown.has(menu.groupNames[id] ?? '');
  const groupTranslations = keep(menu.groupTranslations, isShown);
  return {
    shopId,
    revision,
    currency,
    groups,
    groupNames: keep(menu.groupNames, isShown),
    ...(Object.keys(groupTranslations).length > 0 && { groupTranslations }),
    products,
    ...termsFor(products, menu, now),
  };
}
