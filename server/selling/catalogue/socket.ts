import { z } from 'zod';
import type { Shops } from '#server/fleet/shops/service.ts';
import { createLiveRooms, type Topic } from '#server/platform/live/live-rooms.ts';
import { answer, editorWho } from '#server/platform/live/sockets.ts';
import type { IdentifyEditor, Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { idSchema } from '#shared/core/id.ts';
import type { Catalogues } from './service.ts';

interface Dependencies {
  catalogues: Catalogues;
  shops: Shops;
  identifyEditor: IdentifyEditor;
  log: Log;
}

const anything = z.unknown();
const inShop = z.object({ shopId: idSchema });

/** A catalogue is large, so only the sockets that ask for it are sent it. */
export function serveCatalogues({ editors }: Sockets, dependencies: Dependencies): void {
  const { catalogues, shops, identifyEditor, log } = dependencies;
  const whole = createLiveRooms(editors, {
    kind: 'catalogue',
    send: (to, catalogue: Catalogue) => editors.to(to).emit('catalogue-changed', catalogue),
    isSame: (before, after) => before.revision === after.revision,
    log,
  });
  const staffMenus = createLiveRooms(editors, {
    kind: 'menu',
    send: (to, menu: Menu) => editors.to(to).emit('menu-changed', menu),
    log,
  });
  for (const { refresh } of [whole, staffMenus])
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
}
