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
import { comingDayQuerySchema } from '#shared/orders/coming-up.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Orders } from './service.ts';

const inShop = z.object({ shopId: idSchema });

// A burst of orders must not cost a read for each, and old orders drop out by the clock alone.
const PACE = { restMs: 100, refreshEveryMs: MINUTE_MS };
// A day of pre-orders is much to read, and nobody stands waiting for it.
const SLOW_PACE = { ...PACE, restMs: 1000 };

type InShop = Record<'businessId' | 'shopId', string>;

interface Dependencies {
  orders: Orders;
  shops: Shops;
  screens: Screens;
  layouts: Layouts;
}

/** Keeps counters and pickup screens current. */
export function serveOrders(sockets: SocketContext, dependencies: Dependencies): void {
  const { orders, shops, screens, layouts } = dependencies;
  const counterStaff = editorWho(sockets.identifyEditor, 'handle-orders', KEEPS_TO_LIMITS);
  const dependsOn = ({ businessId }: InShop): string[] => [businessId];
  const nextChangeAt = ({ shopId }: InShop, after: number): Promise<number | undefined> =>
    orders.nextDueAt(shopId, after);

  async function shopOf(
    socket: Parameters<typeof counterStaff>[0],
    request: unknown,
  ): Promise<InShop> {
    const member = await counterStaff(socket);
    const { shopId } = parse(inShop, request);
    await shops.requireFor(member, shopId);
    return { businessId: member.businessId, shopId };
  }

  const queues = sockets.editorTopic({
    name: 'orders',
    onRequest: shopOf,
    dependsOn,
    read: ({ businessId, shopId }) => orders.queueOf(businessId, shopId),
    nextChangeAt,
    isPatched: true,
    ...PACE,
  });
  const counts = sockets.editorTopic({
    name: 'coming-up',
    onRequest: shopOf,
    dependsOn,
    read: ({ businessId, shopId }) => orders.comingUp(businessId, shopId),
    ...SLOW_PACE,
  });
  const days = sockets.editorTopic({
    name: 'coming-day',
    onRequest: async (socket, request) => ({
      ...(await shopOf(socket, request)),
      ...parse(comingDayQuerySchema, request),
    }),
    dependsOn,
    read: ({ businessId, shopId, ...query }) => orders.comingOn(businessId, shopId, query),
    isPatched: true,
    ...SLOW_PACE,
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
    dependsOn,
    read: ({ businessId, shopId }) => orders.pickupOf(businessId, shopId),
    nextChangeAt,
    ...PACE,
  });
  for (const topic of [queues, counts, days, boards]) orders.events.on('changed', topic.refresh);
}
