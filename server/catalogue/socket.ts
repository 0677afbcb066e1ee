import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { idSchema } from '#shared/protocol/id.ts';
import type { Catalogue } from '#shared/shop/catalogue.ts';
import type { Menu } from '#shared/shop/product.ts';
import type { Log } from '../platform/log.ts';
import type { Screens } from '../screens/service.ts';
import type { Shops } from '../shops/service.ts';
import { createLiveRooms, type Topic } from '../transport/live-rooms.ts';
import { answer, editorWho } from '../transport/sockets.ts';
import type { IdentifyEditor, IdentifyScreen, Sockets } from '../transport/sockets.ts';
import type { Catalogues } from './service.ts';

interface Dependencies {
  catalogues: Catalogues;
  shops: Shops;
  screens: Screens;
  identifyEditor: IdentifyEditor;
  identifyScreen: IdentifyScreen;
  log: Log;
}

const anything = z.unknown();
const inShop = z.object({ shopId: idSchema });

/** A change in one shop is no news to the screens of another. */
const sellsTheSame = (before: Menu, after: Menu): boolean =>
  isDeepStrictEqual(before, { ...after, revision: before.revision });

/** A catalogue is large, so only the sockets that ask for it are sent it. */
export function serveCatalogues({ displays, editors }: Sockets, dependencies: Dependencies): void {
  const { catalogues, shops, screens, identifyEditor, identifyScreen, log } = dependencies;
  const whole = createLiveRooms(editors, {
    kind: 'catalogue',
    send: (to, catalogue: Catalogue) => editors.to(to).emit('catalogue-changed', catalogue),
    log,
  });
  const staffMenus = createLiveRooms(editors, {
    kind: 'menu',
    send: (to, menu: Menu) => editors.to(to).emit('menu-changed', menu),
    log,
  });
  const screenMenus = createLiveRooms(displays, {
    kind: 'menu',
    send: (to, menu: Menu) => displays.to(to).emit('menu-changed', menu),
    isSame: sellsTheSame,
    log,
  });
  for (const { refresh } of [whole, staffMenus, screenMenus])
    catalogues.events.on('changed', refresh).on('uncertain', refresh);

  const menuTopic = (businessId: string, shopId: string): Topic<Menu> => ({
    businessId,
    about: shopId,
    read: () => catalogues.menuFor(businessId, shopId),
  });

  answer(
    editors,
    log,
    {
      event: 'follow-catalogue',
      request: anything,
      identify: editorWho(identifyEditor, 'edit-catalogue'),
    },
    (_request, { businessId }, socket) => {
      whole.follow(socket, { businessId, about: 'all', read: () => catalogues.read(businessId) });
      return true;
    },
  );

  answer(
    editors,
    log,
    { event: 'follow-menu', request: inShop, identify: editorWho(identifyEditor, 'mark-sold-out') },
    async ({ shopId }, member, socket) => {
      await shops.requireFor(member, shopId);
      staffMenus.follow(socket, menuTopic(member.businessId, shopId));
      return true;
    },
  );

  answer(
    displays,
    log,
    { event: 'follow-menu', request: anything, identify: identifyScreen },
    async (_request, { screenId }, socket) => {
      const { businessId, shopId } = await screens.require(screenId);
      screenMenus.follow(socket, menuTopic(businessId, shopId));
      return true;
    },
  );
}
