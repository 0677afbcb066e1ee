import { toOrder, type OrderRecord } from '#server/selling/orders/service.ts';
import { customerOrderReply, type CustomerOrder } from '#shared/phone-orders/replies.ts';

/** Weighing is a start too, although it leaves an order among the new ones. */
export const NOT_STARTED = { status: 'new', 'lines.weighed': { $exists: false } } as const;

export function toCustomerOrder(record: OrderRecord): CustomerOrder {
  const isWeighed = record.lines.some(({ weighed }) => weighed !== undefined);
  const canCancel = record.status === 'new' && !isWeighed;
  return customerOrderReply.parse({ ...toOrder(record), canCancel });
}
