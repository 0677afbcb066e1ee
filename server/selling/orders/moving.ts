import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import { note } from '#server/platform/db/transaction.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { requireShopWithin, type Member } from '#shared/identity/permissions.ts';
import { alreadyMessage } from '#shared/orders/order-rules.ts';
import type { OrderMove } from '#shared/orders/order-schemas.ts';
import type { MovedOrder, OrderStatus } from '#shared/orders/order.ts';
import { inHistory } from './history.ts';
import { toOrder, type OrderModel, type OrderRecord } from './model.ts';
import { retakePlace } from './places.ts';

const KEYS_KEPT = 10;

type KeyedMove = OrderMove & { key: string };

/** Any status may follow any other, so that every slip can be undone. */
export type MoveOrder = (member: Member, orderId: string, move: KeyedMove) => Promise<MovedOrder>;

/** Going back withdraws the time. Finishing, and undoing that, neither invents nor changes it. */
function readyAtFor(status: OrderStatus, now: Date): unknown {
  if (status === 'new' || status === 'preparing') return null;
  // Another server's clock may be ahead of this one's.
  return status === 'ready' ? { $ifNull: ['$readyAt', { $max: [now, '$placedAt'] }] } : '$readyAt';
}

/** Taking up a pre-order brings it into the queue, and going back to new returns it to its time. */
function startedAtFor(status: OrderStatus, now: Date): unknown {
  if (status === 'new') return '$$REMOVE';
  if (status === 'cancelled') return '$startedAt';
  return { $ifNull: ['$startedAt', { $cond: [{ $gt: ['$dueAt', now] }, now, '$$REMOVE'] }] };
}

function updateFor({ from, status, key }: KeyedMove): object[] {
  const movedAt = new Date();
  const keys = { $concatArrays: [{ $ifNull: ['$moveKeys', []] }, { $literal: [key] }] };
  const moveKeys = { $slice: [keys, -KEYS_KEPT] };
  const readyAt = readyAtFor(status, movedAt);
  const startedAt = startedAtFor(status, movedAt);
  return [
    { $set: { status, movedFrom: from, movedAt, readyAt, startedAt, moveKeys } },
    { $unset: ['isSummarised', 'isCancelledByCustomer', 'isCancellationSeen'] },
  ];
}

export function createMoving(model: OrderModel, shops: Shops, database: Database): MoveOrder {
  async function noteCancellation(order: OrderRecord): Promise<void> {
    const code = order.status === 'cancelled' ? 'order-cancelled' : 'order-brought-back';
    note(code, await inHistory(shops, order));
  }

  return async (member, _id, move) => {
    const { businessId, shopId } = member;
    const asSeen = { status: move.from, moveKeys: { $ne: move.key } };
    // Only cancelling, and undoing it, go in the history. Other moves need no transaction.
    const isNoted = move.from === 'cancelled' || move.status === 'cancelled';

    async function write(): Promise<OrderRecord | null> {
      const filter = { _id, businessId, ...(shopId && { shopId }), ...asSeen };
      const options = { returnDocument: 'after', updatePipeline: true } as const;
      const moved = await model.findOneAndUpdate(filter, updateFor(move), options).lean();
      if (moved && move.from === 'cancelled') await retakePlace(model, shops, moved);
      if (moved && isNoted) await noteCancellation(moved);
      return moved;
    }

    const moved = await (isNoted ? database.transact(write) : write());
    const order = moved ?? (await model.findOne({ _id, businessId }).lean());
    if (!order) throw new Refusal('order-not-found');
    requireShopWithin(member, order.shopId);
    const wasAlready = !order.moveKeys?.includes(move.key);
    if (wasAlready && order.status !== move.status) {
      throw new Refusal('order-moved', alreadyMessage(order));
    }
    return { ...toOrder(order), wasAlready };
  };
}
