import type { Collection, Db } from 'mongodb';
import type { Order } from '#shared/shop/order.ts';

export const ORDERS_COLLECTION = 'orders';

export interface OrderRecord extends Omit<Order, 'id' | 'placedAt' | 'readyAt'> {
  /** Follows from the kiosk and its idempotency key, so that a resend finds the order taken. */
  _id: string;
  businessId: string;
  /** The shop's own date and hour when it was placed. */
  day: string;
  hour: number;
  placedAt: Date;
  readyAt: Date | null;
  /** When its status last changed. */
  movedAt: Date;
  /** Its sales summary has it as it is now. Every write that changes an order unsets this. */
  isSummarised?: true;
}

export async function openOrderCollection(db: Db): Promise<Collection<OrderRecord>> {
  const orders = db.collection<OrderRecord>(ORDERS_COLLECTION);
  await orders.createIndexes([{ key: { shopId: 1, day: 1, number: 1 }, unique: true }]);
  return orders;
}

export function describe(record: OrderRecord): Order {
  const { _id: id, shopId, number, status, lines, totalCents, isEstimate, currency } = record;
  const placedAt = record.placedAt.toISOString();
  const readyAt = record.readyAt?.toISOString() ?? null;
  return { id, shopId, number, status, lines, totalCents, isEstimate, currency, placedAt, readyAt };
}
