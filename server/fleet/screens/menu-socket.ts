import { isDeepStrictEqual } from 'node:util';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { claimsToBeScreen } from '#server/platform/live/sockets.ts';
import type { IdentifyScreen, Sockets } from '#server/platform/live/sockets.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { menuShownBy } from '#shared/feed/board-menu.ts';
import type { Screens } from './service.ts';

interface Dependencies {
  catalogues: Catalogues;
  feeds: Feeds;
  screens: Screens;
  identifyScreen: IdentifyScreen;
}

/** A change in one shop is no news to the screens of another. */
const sellsTheSame = (before: Menu, after: Menu): boolean =>
  isDeepStrictEqual(before, { ...after, revision: before.revision });

type MenuKey = { businessId: string; shopId?: string; feedId?: string; businessKey?: string };

/** A kiosk is sent all that its shop sells. Any other display is sent what its boards draw. */
export function serveMenus({ displayTopic }: Sockets, dependencies: Dependencies): void {
  const { catalogues, feeds, screens, identifyScreen } = dependencies;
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
    dependsOn: ({ businessId }) => [businessId],
    async read({ businessId, shopId = '', feedId, businessKey }) {
      if (businessKey) {
        const { items, shopId: firstShopId = '' } = await feeds.publicSideOf(businessKey);
        const whole = await catalogues.menuFor(businessId, firstShopId);
        return { ...menuShownBy(items, whole), shopId: '' };
      }
      const whole = await catalogues.menuFor(businessId, shopId);
      return feedId ? menuShownBy(await feeds.itemsForScreens(feedId), whole) : whole;
    },
    isSame: sellsTheSame,
    isPatched: true,
  });
  catalogues.events.on('changed', menus.refresh);
  feeds.changes.on('changed', menus.refresh);
}
