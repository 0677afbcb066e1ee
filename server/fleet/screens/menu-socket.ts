import { isDeepStrictEqual } from 'node:util';
import type { Changes } from '#server/platform/db/change-stream.ts';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { claimsToBeScreen, identifyScreen, type Sockets } from '#server/platform/live/sockets.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { publicView, screenView, type Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { choiceOf, menuShownBy, releasedAt } from '#shared/feed/shown-menu.ts';
import { zoneOffsetsAt } from '#shared/schedule/zone-offsets.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { feedsPlayedBy } from '#shared/screens/played-feeds.ts';
import { createMenuItems } from './menu-items.ts';
import type { Screens } from './service.ts';

interface Dependencies {
  catalogues: Catalogues;
  changes: Changes;
  feeds: Feeds;
  layouts: Layouts;
  screens: Screens;
}

/** A timer cannot wait much longer than three weeks. */
const LONGEST_WAIT_MS = DAY_MS;

/** A television's own rules for a zone are as old as it is. */
const withOffsets = (menu: Menu): Menu =>
  menu.timeZone ? { ...menu, zoneOffsets: zoneOffsetsAt(Date.now(), menu.timeZone) } : menu;

/** A change in one shop is no news to the screens of another. */
const sellsTheSame = (before: Menu, after: Menu): boolean =>
  isDeepStrictEqual(before, { ...after, revision: before.revision });

type MenuKey = { businessId: string; shopId?: string; feedIds?: string[]; businessKey?: string };

/** Displays that are opened by name are not told which shop they stand for. */
const anyShopOf = (businessId: string): string => `${businessId} stock`;

/** A kiosk is sent all that its shop sells. Any other display is sent what its slides draw. */
export function serveMenus({ displayTopic }: Sockets, dependencies: Dependencies): void {
  const { catalogues, feeds, layouts, screens } = dependencies;
  const menuItemsOf = createMenuItems(feeds, dependencies.changes);
  const menus = displayTopic({
    name: 'menu',
    async onRequest(socket): Promise<MenuKey> {
      if (!claimsToBeScreen(socket)) {
        const businessKey = businessKeyOf(socket);
        return { businessId: (await feeds.publicSideOf(businessKey)).businessId, businessKey };
      }
      const { screenId } = identifyScreen(socket);
      const screen = screens.justConnected(screenId) ?? (await screens.require(screenId));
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
      if (feedIds) return drawFor(key, await menuItemsOf(feedIds), shopId);
      return withOffsets(await catalogues.menuFor(businessId, shopId));
    },
    isSame: sellsTheSame,
    isPatched: true,
  });

  const releases = new Map<string, NodeJS.Timeout>();
  /** Anonymous displays learn of an offer just before it starts, when their menu is read again. */
  function releaseTo(businessKey: string, menu: Menu): Menu {
    const [released, next] = releasedAt(menu, Date.now());
    clearTimeout(releases.get(businessKey));
    releases.delete(businessKey);
    if (next === Infinity) return released;
    function release(): void {
      releases.delete(businessKey);
      menus.refresh(businessKey);
    }
    const waitMs = Math.min(next - Date.now(), LONGEST_WAIT_MS);
    releases.set(businessKey, setTimeout(release, waitMs).unref());
    return released;
  }

  const choices = new WeakMap<MenuKey, Map<string, string>>();
  /** `itemsOf` goes by the ids under which its feeds are reviewed. */
  async function drawFor(
    key: MenuKey,
    itemsOf: Map<string, FeedItem[]>,
    shopId: string,
  ): Promise<Menu> {
    const items = [...itemsOf.values()].flat();
    const whole = await catalogues.menuFor(key.businessId, shopId);
    const known = key.businessKey ? releaseTo(key.businessKey, whole) : whole;
    const menu = withOffsets(menuShownBy(items, known, Date.now()));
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

  catalogues.events
    .on('changed', menus.refreshInSlices)
    .on('changedInShop', (businessId, shopId) => {
      menus.refresh(shopId);
      menus.refresh(anyShopOf(businessId));
    });
  feeds.news.on('stored', (record) => {
    review(record._id, screenView(record).items);
    if (record.isMain) review(record.businessKey, record.isPublic ? publicView(record).items : []);
  });
}
