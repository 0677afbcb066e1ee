import type { Query } from 'mongoose';
import type { Shops } from '#server/fleet/shops/service.ts';
import {
  FINISHED_MEMORY_MS,
  isLeftOver,
  MAX_FINISHED_ON_QUEUE,
  MAX_OPEN_ON_QUEUE,
} from '#shared/orders/order-rules.ts';
import { FINISHED_STATUSES, OPEN_STATUSES } from '#shared/orders/order.ts';
import type { OrderQueue, PickupBoard } from '#shared/orders/order.ts';
import { toOrder, INDEXES, lastOrderOf, type OrderModel, type OrderRecord } from './model.ts';
import { dayInTrade } from './trading-day.ts';

/** Neither refuses: a shop that is not the business's has no orders. */
export interface Queues {
  queueOf: (businessId: string, shopId: string, now?: number) => Promise<OrderQueue>;
  pickupOf: (businessId: string, shopId: string, now?: number) => Promise<PickupBoard>;
}

export function createQueues(model: OrderModel, shops: Shops): Queues {
  // Newest first, so that orders which nobody finishes cannot keep new ones out.
  const findOpen = (businessId: string, shopId: string): Query<OrderRecord[], unknown> =>
    model
      .find({ businessId, shopId, status: { $in: OPEN_STATUSES } })
      .hint(INDEXES.byStatus)
      .sort({ placedAt: -1, _id: -1 })
      .lean();

  return {
    async queueOf(businessId, shopId, now = Date.now()) {
      const [newest, finished] = await Promise.all([
        findOpen(businessId, shopId).limit(MAX_OPEN_ON_QUEUE + 1),
        model
          .find({
            businessId,
            shopId,
            status: { $in: FINISHED_STATUSES },
            movedAt: { $gte: new Date(now - FINISHED_MEMORY_MS) },
          })
          .hint(INDEXES.byMove)
          .sort({ movedAt: -1 })
          .limit(MAX_FINISHED_ON_QUEUE)
          .lean(),
      ]);
      const open = newest.slice(0, MAX_OPEN_ON_QUEUE).toReversed();
      // One that moves between the two reads is in both, until that move brings the next snapshot.
      const orders = new Map([...open, ...finished].map((each) => [each._id, toOrder(each)]));
      return { shopId, orders: [...orders.values()], hasMore: newest.length > open.length };
    },

    async pickupOf(businessId, shopId, now = Date.now()) {
      const [shop] = await shops.listWithPast(businessId, [shopId]);
      if (!shop || shop.isRemoved) return { preparing: [], ready: [] };
      const today = await dayInTrade(model, shop, now);
      const open = await findOpen(businessId, shopId)
        .limit(MAX_OPEN_ON_QUEUE)
        .select('number status day placedAt');
      const reached = (await lastOrderOf(model, shopId, today))?.number ?? 0;

      // A number that has been given out again belongs to today's customer.
      const called = open
        .filter((order) => !isLeftOver(order, today, now))
        .filter(({ day, number }) => day === today || number > reached)
        .toReversed();
      return {
        preparing: called.filter(({ status }) => status !== 'ready').map(({ number }) => number),
        ready: called.filter(({ status }) => status === 'ready').map(({ number }) => number),
      };
    },
  };
}
