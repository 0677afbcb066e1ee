import { z } from 'zod';
import type { Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { editorWho, identifyScreen, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { idSchema } from '#shared/core/id.ts';
import { msg } from '#shared/core/message.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Orders } from './service.ts';

const inShop = z.object({ shopId: idSchema });

// A burst of orders must not cost a read for each, and old orders drop out by the clock alone.
const PACE = { restMs: 100, refreshEveryMs: MINUTE_MS };

interface Dependencies {
  orders: Orders;
  shops: Shops;
  screens: Screens;
  layouts: Layouts;
}

/** Keeps counters and pickup screens current. */
export function serveOrders(sockets: SocketContext, dependencies: Dependencies): void {
  const { orders, shops, screens, layouts } = dependencies;
  const queues = sockets.editorTopic({
    name: 'orders',
    async onRequest(socket, request) {
      const member = await editorWho(
        sockets.identifyEditor,
        'handle-orders',
        KEEPS_TO_LIMITS,
      )(socket);
      const { shopId } = parse(inShop, request);
      await shops.requireFor(member, shopId);
      return { businessId: member.businessId, shopId };
    },
    dependsOn: ({ businessId }) => [businessId],
    read: ({ businessId, shopId }) => orders.queueOf(businessId, shopId),
    isPatched: true,
    ...PACE,
  });
  const boards = sockets.displayTopic({
    name: 'pickup',
    async onRequest(socket) {
      const screen = await screens.require(identifyScreen(socket).screenId);
      const { businessId, shopId, role, layoutId } = screen;
      const layout = role === 'display' && layoutId ? await layouts.find(layoutId) : undefined;
      if (role !== 'pickup' && !layout?.zones.some(({ shows }) => shows === 'pickup'))
        throw new Refusal('forbidden', msg('Only a pickup screen shows orders.'));
      return { businessId, shopId };
    },
    dependsOn: ({ businessId }) => [businessId],
    read: ({ businessId, shopId }) => orders.pickupOf(businessId, shopId),
    ...PACE,
  });
  orders.events.on('changed', queues.refresh).on('changed', boards.refresh);
}
