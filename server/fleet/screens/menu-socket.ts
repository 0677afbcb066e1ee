import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { createLiveRooms, type Topic } from '#server/platform/live/live-rooms.ts';
import { answer, claimsToBeScreen } from '#server/platform/live/sockets.ts';
import type { IdentifyScreen, Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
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
  log: Log;
}

/** A change in one shop is no news to the screens of another. */
const sellsTheSame = (before: Menu, after: Menu): boolean =>
  isDeepStrictEqual(before, { ...after, revision: before.revision });

/** A kiosk is sent all that its shop sells. Any other display is sent what its boards draw. */
export function serveMenus({ displays }: Sockets, dependencies: Dependencies): void {
  const { catalogues, feeds, screens, identifyScreen, log } = dependencies;
  const menus = createLiveRooms(displays, {
    kind: 'menu',
    send: (to, menu: Menu) => displays.to(to).emit('menu-changed', menu),
    isSame: sellsTheSame,
    log,
  });
  catalogues.events.on('changed', menus.refresh).on('uncertain', menus.refresh);
  feeds.changes.on('changed', menus.refresh);

  async function screenTopic(screenId: string): Promise<Topic<Menu>> {
    const { businessId, shopId, feedId, role } = await screens.require(screenId);
    const whole = (): Promise<Menu> => catalogues.menuFor(businessId, shopId);
    if (role === 'kiosk') return { businessId, about: shopId, read: whole };
    const read = async (): Promise<Menu> =>
      menuShownBy(await feeds.itemsForScreens(feedId), await whole());
    return { businessId, about: `${shopId} ${feedId}`, read };
  }

  async function publicTopic(businessKey: string): Promise<Topic<Menu>> {
    const { businessId } = await feeds.publicSideOf(businessKey);
    async function read(): Promise<Menu> {
      const { items, shopId = '' } = await feeds.publicSideOf(businessKey);
      return { ...menuShownBy(items, await catalogues.menuFor(businessId, shopId)), shopId: '' };
    }
    return { businessId, about: 'public', read };
  }

  answer(
    displays,
    log,
    {
      event: 'follow-menu',
      request: z.unknown(),
      identify: (socket) =>
        claimsToBeScreen(socket)
          ? screenTopic(identifyScreen(socket).screenId)
          : publicTopic(businessKeyOf(socket)),
    },
    (_request, topic, socket) => {
      menus.follow(socket, topic);
      return true;
    },
  );
}
