import type { QueryFilter } from 'mongoose';
import type { Shops } from '#server/fleet/shops/service.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { OrderQuery } from '#shared/orders/order-schemas.ts';
import { ORDER_STATUSES, type OrderPage } from '#shared/orders/order.ts';
import { createComingOrders, type ComingOrders } from './coming-up.ts';
import { INDEXES, orderModel, ORDERS_COLLECTION, toOrder } from './model.ts';
import type { OrderModel, OrderRecord } from './model.ts';
import { createMoving, type MoveOrder } from './moving.ts';
import { createPlacing, type Placing } from './placing.ts';
import { createQueues, type Queues } from './queues.ts';
import { createTickets, type Tickets } from './tickets.ts';
import { createWeighing, type WeighLine } from './weighing.ts';

export { INDEXES, toOrder, WITH_CUSTOMER, type OrderModel, type OrderRecord } from './model.ts';
export { createIntake } from './intake.ts';
export type { Gate, Unnumbered } from './numbering.ts';
export { countInSlots, lastSerialIn } from './places.ts';
export { dayInTrade } from './trading-day.ts';

export interface Orders extends Placing, Queues, ComingOrders, Tickets {
  /** For sales reports, which read orders and mark them as summarised. */
  model: OrderModel;
  events: BusinessChanges;
  move: MoveOrder;
  weigh: WeighLine;
  list: (member: Member, query: OrderQuery) => Promise<OrderPage>;
  eraseAll: (businessId: string) => Promise<void>;
}

export interface Dependencies {
  database: Database;
  changes: Changes;
  catalogues: Catalogues;
  shops: Shops;
}

/** A place in time, so that orders which arrive between two pages shift nothing. */
const cursorAt = ({ placedAt, _id }: OrderRecord): string => `${placedAt.getTime()}.${_id}`;

function olderThan(cursor: string): QueryFilter<OrderRecord> {
  const [time, id] = cursor.split('.');
  const placedAt = new Date(Number(time));
  return { placedAt: { $lte: placedAt }, $nor: [{ placedAt, _id: { $gte: id } }] };
}

export function createOrders({ database, changes, catalogues, shops }: Dependencies): Orders {
  const model = orderModel(database.connection);
  return {
    model,
    events: businessChangesIn(changes, ORDERS_COLLECTION),
    ...createPlacing(model, shops, catalogues),
    move: createMoving(model, shops, database),
    weigh: createWeighing(model, shops, database),
    ...createQueues(model, shops),
    ...createComingOrders(model, shops),
    ...createTickets(model),

    async list(member, { shopId = member.shopId, limit, cursor }) {
      if (shopId) await shops.requireFor(member, shopId);
      const filter = {
        businessId: member.businessId,
        // With every status named, the queue's index gives a shop's orders in order too.
        ...(shopId && { shopId, status: { $in: ORDER_STATUSES } }),
        ...(cursor && olderThan(cursor)),
      };
      const found = await model
        .find(filter)
        .hint(shopId ? INDEXES.byStatus : INDEXES.byBusiness)
        .sort({ placedAt: -1, _id: -1 })
        .limit(limit + 1)
        .lean();
      const last = found.length > limit ? found[limit - 1] : undefined;
      return { orders: found.slice(0, limit).map(toOrder), next: last ? cursorAt(last) : null };
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
