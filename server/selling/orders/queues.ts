import type { QueryFilter } from 'mongoose';
import type { Shops } from '#server/fleet/shops/service.ts';
import {
  FINISHED_MEMORY_MS,
  isLeftOver,
  MAX_CANCELLATIONS_SHOWN,
  MAX_FINISHED_ON_QUEUE,
  MAX_OPEN_ON_QUEUE,
  turnOf,
} from '#shared/orders/order-rules.ts';
import { FINISHED_STATUSES, OPEN_STATUSES } from '#shared/orders/order.ts';
import type { OrderQueue, PickupBoard } from '#shared/orders/order.ts';
import { toOrder, INDEXES, lastOrderOf, type OrderModel, type OrderRecord } from './model.ts';
import { dayInTrade } from './trading-day.ts';

type Shop = Pick<OrderRecord, 'businessId' | 'shopId'>;

/** None refuses: a shop that is not the business's has no orders. */
export interface Queues {
  queueOf: (businessId: string, shopId: string, now?: number) => Promise<OrderQueue>;
  pickupOf: (businessId: string, shopId: string, now?: number) => Promise<PickupBoard>;
  /** When the next pre-order falls due, which changes both of those with no write. */
  nextDueAt: (shopId: string, after: number) => Promise<number | undefined>;
  /** Pre-orders that are not yet due count too. */
  hasOpenOrders: (businessId: string, shopId: string) => Promise<boolean>;
  /** Takes customers' cancellations off every counter of the shop, and says how many. */
  seeCancellations: (businessId: string, shopId: string, orderIds: string[]) => Promise<number>;
}

const OPEN = { $in: OPEN_STATUSES };
const UNSEEN = { isCancelledByCustomer: true, isCancellationSeen: null };

const byTurn = (one: OrderRecord, other: OrderRecord): number =>
  turnOf(one) - turnOf(other) || one.number - other.number;

export function createQueues(model: OrderModel, shops: Shops): Queues {
  /**
   * The open orders that the counter holds, in their turn. Pre-orders have a limit of their own, so
   * that a Christmas of them and the customers in the shop cannot keep each other out.
   */
  async function findOpen(
    shop: Shop,
    now: number,
    fields = '',
  ): Promise<{ open: OrderRecord[]; hasMore: boolean }> {
    const find = (filter: QueryFilter<OrderRecord>, sort?: string): Promise<OrderRecord[]> =>
      model
        .find(filter)
        .hint(INDEXES.byQueue)
        .sort(sort)
        .limit(MAX_OPEN_ON_QUEUE + 1)
        .select(fields)
        .lean()
        .exec();
    const ahead = { $gt: new Date(now) };
    const passed = { $lte: new Date(now) };
    const parts: [QueryFilter<OrderRecord>, string][] = [
      // Newest first, so that orders which nobody finishes cannot keep new ones out.
      [{ ...shop, status: OPEN, pickupAt: null }, '-placedAt'],
      [{ ...shop, status: OPEN, pickupAt: passed }, '-pickupAt -placedAt'],
      [{ ...shop, status: 'new', pickupAt: ahead, dueAt: passed }, 'pickupAt placedAt'],
      [{ ...shop, status: { $in: ['preparing', 'ready'] }, pickupAt: ahead }, 'pickupAt placedAt'],
    ];
    // Nearly always they all fit, and there is no need to choose.
    const all = await find({ $or: parts.map(([filter]) => filter) });
    if (all.length <= MAX_OPEN_ON_QUEUE) return { open: all.sort(byTurn), hasMore: false };

    const [immediate = [], ...timed] = await Promise.all(parts.map((part) => find(...part)));
    const distanceOf = ({ pickupAt }: OrderRecord): number => Math.abs(Number(pickupAt) - now);
    const nearest = timed.flat().sort((one, other) => distanceOf(one) - distanceOf(other));
    // One that is started between two of the reads is in both.
    const kinds = [immediate, [...new Map(nearest.map((each) => [each._id, each])).values()]];
    return {
      open: kinds.flatMap((orders) => orders.slice(0, MAX_OPEN_ON_QUEUE)).sort(byTurn),
      hasMore: kinds.some((orders) => orders.length > MAX_OPEN_ON_QUEUE),
    };
  }

  return {
    async queueOf(businessId, shopId, now = Date.now()) {
      const [{ open, hasMore }, finished, cancelled] = await Promise.all([
        findOpen({ businessId, shopId }, now),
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
        model
          .find({ businessId, shopId, ...UNSEEN })
          .hint(INDEXES.byCancellation)
          .sort({ movedAt: 1 })
          .limit(MAX_CANCELLATIONS_SHOWN)
          .lean(),
      ]);
      // One that moves between the two reads is in both, until that move brings the next snapshot.
      const orders = new Map([...open, ...finished].map((each) => [each._id, toOrder(each)]));
      const cancellations = cancelled.map(toOrder);
      return { shopId, orders: [...orders.values()], hasMore, cancellations };
    },

    async pickupOf(businessId, shopId, now = Date.now()) {
      const [shop] = await shops.listWithPast(businessId, [shopId]);
      if (!shop || shop.isRemoved) return { preparing: [], ready: [] };
      const today = await dayInTrade(model, shop, now);
      const fields = 'number status day placedAt pickupAt dueAt';
      const { open } = await findOpen({ businessId, shopId }, now, fields);
      const reached = (await lastOrderOf(model, shopId, today))?.number ?? 0;

      // A number belongs to today's customer, whether another has it from yesterday or for tomorrow.
      const called = open
        .filter((order) => !isLeftOver(order, today, now) && Number(order.dueAt ?? 0) <= now)
        .filter(({ day, number }) => day === today || (day < today && number > reached));
      return {
        preparing: called.filter(({ status }) => status !== 'ready').map(({ number }) => number),
        ready: called.filter(({ status }) => status === 'ready').map(({ number }) => number),
      };
    },

    async nextDueAt(shopId, after) {
      const later = { $gt: new Date(after) };
      const next = await model
        .findOne({ shopId, status: OPEN, pickupAt: later, dueAt: later })
        .hint(INDEXES.byQueue)
        .sort('dueAt')
        .select('dueAt -_id')
        .lean();
      return next?.dueAt?.getTime();
    },

    hasOpenOrders: async (businessId, shopId) =>
      (await model.exists({ businessId, shopId, status: OPEN }).hint(INDEXES.byStatus)) !== null,

    async seeCancellations(businessId, shopId, orderIds) {
      const filter = { _id: { $in: orderIds }, businessId, shopId, ...UNSEEN };
      return (await model.updateMany(filter, { isCancellationSeen: true }).hint({ _id: 1 }))
        .modifiedCount;
    },
  };
}
