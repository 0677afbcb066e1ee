import { z } from 'zod';
import type { Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import { createLiveRooms } from '#server/platform/live/live-rooms.ts';
import { answer, editorWho } from '#server/platform/live/sockets.ts';
import type { IdentifyEditor, IdentifyScreen, Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { idSchema } from '#shared/core/id.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { OrderQueue, PickupBoard } from '#shared/orders/order.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Orders } from './service.ts';

/** A queue is sent whole, so a burst of orders must not send it once for each. */
const REST_MS = 100;

interface Dependencies {
  orders: Orders;
  shops: Shops;
  screens: Screens;
  identifyEditor: IdentifyEditor;
  identifyScreen: IdentifyScreen;
  log: Log;
}

/** Keeps counters and pickup screens current. Returns the function that stops it. */
export function serveOrders(
  { displays, editors }: Sockets,
  dependencies: Dependencies,
): () => void {
  const { orders, shops, screens, identifyEditor, identifyScreen, log } = dependencies;
  const queues = createLiveRooms(editors, {
    kind: 'orders',
    send: (to, queue: OrderQueue) => editors.to(to).emit('orders-changed', queue),
    log,
  });
  const boards = createLiveRooms(displays, {
    kind: 'pickup',
    send: (to, board: PickupBoard) => displays.to(to).emit('pickup-changed', board),
    log,
  });

  function refresh(businessId?: string): void {
    queues.refresh(businessId);
    boards.refresh(businessId);
  }

  const paced = createCoalescer(async (businessId) => {
    refresh(businessId);
    return REST_MS;
  }, log);
  orders.events.on('changed', paced.request).on('uncertain', refresh);
  // Old orders drop out by the clock alone.
  const ageing = setInterval(refresh, MINUTE_MS);

  answer(
    editors,
    log,
    {
      event: 'follow-orders',
      request: z.object({ shopId: idSchema }),
      identify: editorWho(identifyEditor, 'handle-orders'),
    },
    async ({ shopId }, member, socket) => {
      await shops.requireFor(member, shopId);
      const { businessId } = member;
      queues.follow(socket, {
        businessId,
        about: shopId,
        read: () => orders.queueOf(businessId, shopId),
      });
      return true;
    },
  );

  answer(
    displays,
    log,
    { event: 'follow-pickup', request: z.unknown(), identify: identifyScreen },
    async (_request, { screenId }, socket) => {
      const { businessId, shopId, role } = await screens.require(screenId);
      if (role !== 'pickup') throw new Refusal('forbidden', 'Only a pickup screen shows orders.');
      boards.follow(socket, {
        businessId,
        about: shopId,
        read: () => orders.pickupOf(businessId, shopId),
      });
      return true;
    },
  );

  return () => {
    paced.stop();
    clearInterval(ageing);
  };
}
