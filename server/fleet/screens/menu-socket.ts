import { isDeepStrictEqual } from 'node:util';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { claimsToBeScreen, identifyScreen, type Sockets } from '#server/platform/live/sockets.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { publicView, screenView, type Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { withGroupTranslations } from '#shared/catalogue/edit-catalogue.ts';
import { groupsOn, productsOn } from '#shared/catalogue/groups.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { boardsIn } from '#shared/feed/from-catalogue.ts';
import { feedsPlayedBy } from '#shared/screens/played-feeds.ts';
import type { Screens } from './service.ts';

interface Dependencies {
  catalogues: Catalogues;
  feeds: Feeds;
  layouts: Layouts;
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
  const withPhotos = boards.filter(({ style }) => style === 'photos');
  const pictured = new Set(withPhotos.flatMap((board) => productsOn(menu, board)));
  const products = productsOn(menu, { groups: names }).map((product) =>
    pictured.has(product) ? product : withoutPicture(product),
  );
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

type MenuKey = { businessId: string; shopId?: string; feedIds?: string[]; businessKey?: string };

/** All that a menu takes from a feed. */
const choiceOf = (items: FeedItem[]): string =>
  JSON.stringify(boardsIn(items).map(({ groups, groupIds, style }) => [groups, groupIds, style]));

/** Displays that are opened by name are not told which shop they stand for. */
const anyShopOf = (businessId: string): string => `${businessId} stock`;

/** A kiosk is sent all that its shop sells. Any other display is sent what its boards draw. */
export function serveMenus({ displayTopic }: Sockets, dependencies: Dependencies): void {
  const { catalogues, feeds, layouts, screens } = dependencies;
  const menus = displayTopic({
    name: 'menu',
    async onRequest(socket): Promise<MenuKey> {
      if (!claimsToBeScreen(socket)) {
        const businessKey = businessKeyOf(socket);
        return { businessId: (await feeds.publicSideOf(businessKey)).businessId, businessKey };
      }
      const screen = await screens.require(identifyScreen(socket).screenId);
      const { businessId, shopId, layoutId, role } = screen;
      if (role === 'kiosk') return { businessId, shopId };
      const layout = layoutId ? await layouts.find(layoutId) : undefined;
      return { businessId, shopId, feedIds: feedsPlayedBy(screen, layout).toSorted() };
    },
    dependsOn: ({ businessId, shopId, feedIds, businessKey }) =>
      [businessId, shopId ?? anyShopOf(businessId), feedIds ?? businessKey ?? []].flat(),
    async read(key) {
      const { businessId, shopId = '', feedIds, businessKey } = key;
      if (businessKey) {
        const { items, shopId: firstShopId = '' } = await feeds.publicSideOf(businessKey);
        return {
          ...(await drawFor(key, new Map([[businessKey, items]]), firstShopId)),
          shopId: '',
        };
      }
      if (feedIds) return drawFor(key, await feeds.itemsForScreens(feedIds), shopId);
      return catalogues.menuFor(businessId, shopId);
    },
    isSame: sellsTheSame,
    isPatched: true,
  });

  const choices = new WeakMap<MenuKey, Map<string, string>>();
  /** `itemsOf` goes by the ids under which its feeds are reviewed. */
  async function drawFor(
    key: MenuKey,
    itemsOf: Map<string, FeedItem[]>,
    shopId: string,
  ): Promise<Menu> {
    const items = [...itemsOf.values()].flat();
    const menu = menuShownBy(items, await catalogues.menuFor(key.businessId, shopId));
    choices.set(key, new Map([...itemsOf].map(([id, own]) => [id, choiceOf(own)])));
    return menu;
  }

  /** Most edits to a feed leave its boards alone, and then no menu is drawn again. */
  function review(id: string, items: FeedItem[]): void {
    const choice = choiceOf(items);
    let isStale = false;
    menus.update(id, (menu, key) => {
      isStale ||= choices.get(key)?.get(id) !== choice;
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
