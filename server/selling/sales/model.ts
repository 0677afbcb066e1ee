import type { Collection, Db, FindCursor } from 'mongodb';
import { INDEXES, ORDERS_COLLECTION, type OrderRecord } from '#server/selling/orders/service.ts';
import type { Summary } from './summary.ts';

/** Few enough to read again in a few milliseconds. Stored summaries depend on it. */
export const ORDERS_A_PAGE = 500;

const BY_MARK = { isSummarised: 1, businessId: 1 };

/** A run of one shop's order numbers on one of its days. */
export interface Page {
  businessId: string;
  shopId: string;
  day: string;
  /** From 0. */
  page: number;
}

export interface SummaryRecord extends Page {
  _id: string;
  revision: number;
  summary: Summary;
}

export interface SalesCollections {
  orders: Collection<OrderRecord>;
  summaries: Collection<SummaryRecord>;
}

export async function openSalesCollections(db: Db): Promise<SalesCollections> {
  const orders = db.collection<OrderRecord>(ORDERS_COLLECTION);
  const summaries = db.collection<SummaryRecord>('sales_summaries', { promoteBuffers: true });
  await Promise.all([
    orders.createIndex(BY_MARK),
    summaries.createIndex({ businessId: 1, day: 1 }),
  ]);
  return { orders, summaries };
}

export const idOf = ({ shopId, day, page }: Page): string => `${shopId}:${day}:${page}`;

/** Oldest first. */
export function ordersOn(
  { orders }: SalesCollections,
  { businessId, shopId, day, page }: Page,
): FindCursor<OrderRecord> {
  const number = { $gt: page * ORDERS_A_PAGE, $lte: (page + 1) * ORDERS_A_PAGE };
  return orders.find({ businessId, shopId, day, number }).hint(INDEXES.byNumber).sort('number');
}

/** The pages with an order that is new, or has changed since it was summarised. */
export async function findStalePages(
  { orders }: SalesCollections,
  filter: object,
  maxOrders?: number,
): Promise<Page[]> {
  const page = { $floor: { $divide: [{ $subtract: ['$number', 1] }, ORDERS_A_PAGE] } };
  const stages = [
    { $match: { isSummarised: null, ...filter } },
    ...(maxOrders ? [{ $limit: maxOrders }] : []),
    { $group: { _id: { businessId: '$businessId', shopId: '$shopId', day: '$day', page } } },
    { $replaceWith: '$_id' },
  ];
  // Left to choose, MongoDB would first try the indexes that lead through every order.
  return orders.aggregate<Page>(stages, { hint: BY_MARK }).toArray();
}
