import { EventEmitter } from 'node:events';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { WITH_CUSTOMER, type OrderRecord, type Orders } from '#server/selling/orders/service.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';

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

/** A mail that no server was running to send goes out this much later at most, or never. */
const CATCH_UP_MS = 15 * MINUTE_MS;

export type WrittenOrder = Pick<OrderRecord, '_id' | 'businessId' | (typeof FIELDS)[number]>;

/** Of writes by any server. */
export type News = EventEmitter<{
  order: [order: WrittenOrder];
  businessDeleted: [businessId: string];
}>;

export function createNews({ changes, log, orders }: ServiceContext & { orders: Orders }): News {
  const news: News = new EventEmitter();

  async function repeatLatest(): Promise<void> {
    const lately = { movedAt: { $gt: new Date(Date.now() - CATCH_UP_MS) } };
    const missed = await orders.model
      .find({ ...WITH_CUSTOMER.filter, ...lately }, ['businessId', ...FIELDS])
      .hint(WITH_CUSTOMER.index)
      .lean();
    for (const order of missed) news.emit('order', order);
  }

  changes.follow<WrittenOrder>({
    collection: orders.model.collection.name,
    needsOnlyBusinessId: true,
    alsoNeeds: [...FIELDS],
    onWrite(order) {
      if (order.channel === 'phone') news.emit('order', order);
    },
    // Only mail needs this, so its failure must not keep the stream from opening.
    onGap: () =>
      repeatLatest().catch((error: unknown) =>
        log.warn({ err: error }, 'missed mail was not sent'),
      ),
  });
  changes.follow({
    collection: 'businesses',
    onDelete: (businessId) => news.emit('businessDeleted', businessId),
  });
  return news;
}
