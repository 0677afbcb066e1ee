import { EventEmitter } from 'node:events';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { OrderRecord, Orders } from '#server/selling/orders/service.ts';

const FIELDS = [
  'channel',
  'shopId',
  'day',
  'pickupAt',
  'status',
  'movedFrom',
  'email',
  'mailed',
] as const;

export type WrittenOrder = Pick<OrderRecord, '_id' | 'businessId' | (typeof FIELDS)[number]>;

/** Of writes by any server. */
export type News = EventEmitter<{
  order: [order: WrittenOrder];
  businessDeleted: [businessId: string];
}>;

export function createNews({ changes, orders }: ServiceContext & { orders: Orders }): News {
  const news: News = new EventEmitter();

  changes.follow<WrittenOrder>({
    collection: orders.model.collection.name,
    needsOnlyBusinessId: true,
    alsoNeeds: [...FIELDS],
    onWrite(order) {
      if (order.channel === 'phone') news.emit('order', order);
    },
  });
  changes.follow({
    collection: 'businesses',
    onDelete: (businessId) => news.emit('businessDeleted', businessId),
  });
  return news;
}
