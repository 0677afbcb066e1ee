import { isDeepStrictEqual } from 'node:util';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { claimsToBeScreen, identifyScreen, type Sockets } from '#server/platform/live/sockets.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { publicView, screenView, type Feeds } from '#server/signage/feeds/service.ts';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { withGroupTranslations } from '#shared/catalogue/edit-catalogue.ts';
import { groupsOn, productsOn } from '#shared/catalogue/groups.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { boardsIn } from '#shared/feed/from-catalogue.ts';
import type { Screens } from './service.ts';

interface Dependencies {
  catalogues: Catalogues;
  feeds: Feeds;
  screens: Screens;
}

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
function menuShownBy(items: readonly FeedItem[], menu: Menu): Menu {
  const boards = boardsIn(items);
  if (boards.length === 0) return { ...EMPTY_CATALOGUE, shopId: menu.shopId };

  const showsAll = boards.some(({ groups }) => groups.length === 0);
  const names = showsAll ? [] : boards.flatMap((board) => groupsOn(board, menu));
  const products = productsOn(menu, { groups: names }).map(withoutPicture);
  const groups = [...new Set(products.map(({ group }) => group))];
  const shown = new Set([...names, ...groups]);
  const groupNames = Object.entries(menu.groupNames).filter(([, name]) => shown.has(name));
  const translated = Object.entries(menu.groupTranslations ?? {}).filter(([id]) =>
    shown.has(menu.groupNames[id] ?? ''),
  );
  return {
    ...withGroupTranslations(menu, translated),
    groups,
    groupNames: Object.fromEntries(groupNames),
    products,
  };
}

/** A change in one shop is no news to the screens of another. */
const sellsTheSame = (before: Menu, after: Menu): boolean =>
  isDeepStrictEqual(before, { ...after, revision: before.revision });

type MenuKey = { businessId: string; shopId?: string; feedId?: string; businessKey?: string };

/** All that a menu takes from a feed. */
const choiceOf = (items: FeedItem[]): string =>
  JSON.stringify(boardsIn(items).map(({ groups, groupIds }) => [groups, groupIds]));

/** Displays that are opened by name are not told which shop they stand for. */
const anyShopOf = (businessId: string): string => `${businessId} stock`;

/** A kiosk is sent all that its shop sells. Any other display is sent what its boards draw. */
export function serveMenus({ displayTopic }: Sockets, dependencies: Dependencies): void {
  const { catalogues, feeds, screens } = dependencies;
  const menus = displayTopic({
    name: 'menu',
    async onRequest(socket): Promise<MenuKey> {
      if (!claimsToBeScreen(socket)) {
        const businessKey = businessKeyOf(socket);
        return { businessId: (await feeds.publicSideOf(businessKey)).businessId, businessKey };
      }
      const screen = await screens.require(identifyScreen(socket).screenId);
      const { businessId, shopId, feedId, role } = screen;
      return role === 'kiosk' ? { businessId, shopId } : { businessId, shopId, feedId };
    },
    dependsOn: ({ businessId, shopId, feedId, businessKey }) =>
      [businessId, shopId ?? anyShopOf(businessId), feedId ?? businessKey ?? []].flat(),
    async read(key) {
      const { businessId, shopId = '', feedId, businessKey } = key;
      if (businessKey) {
        const { items, shopId: firstShopId = '' } = await feeds.publicSideOf(businessKey);
        return { ...(await drawFor(key, items, firstShopId)), shopId: '' };
      }
      if (feedId) return drawFor(key, await feeds.itemsForScreens(feedId), shopId);
      return catalogues.menuFor(businessId, shopId);
    },
    isSame: sellsTheSame,
    isPatched: true,
  });

  const choices = new WeakMap<MenuKey, string>();
  async function drawFor(key: MenuKey, items: FeedItem[], shopId: string): Promise<Menu> {
    const menu = menuShownBy(items, await catalogues.menuFor(key.businessId, shopId));
    choices.set(key, choiceOf(items));
    return menu;
  }

  /** Most edits to a feed leave its boards alone, and then no menu is drawn again. */
  function review(id: string, items: FeedItem[]): void {
    const choice = choiceOf(items);
    let isStale = false;
    menus.update(id, (menu, key) => {
      isStale ||= choices.get(key) !== choice;
      return menu;
    });
    if (isStale) menus.refresh(id);
  }

  catalogues.events.on('changed', menus.refresh).on('stock', (businessId, shopId) => {
    menus.refresh(shopId);
    menus.refresh(anyShopOf(businessId));
  });
  feeds.news.on('stored', (record) => {
    review(record._id, screenView(record).items);
    if (record.isMain) review(record.businessKey, record.isPublic ? publicView(record).items : []);
  });
}
