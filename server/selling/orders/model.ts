import { Schema, type Connection, type Model } from 'mongoose';
import { orderReply, type Order, type TicketKind } from '#shared/orders/order.ts';

export const ORDERS_COLLECTION = 'orders';

type StoredOtherwise =
  'id' | 'channel' | 'taxCents' | `${'placed' | 'ready' | 'pickup' | 'due' | 'started'}At`;

export interface OrderRecord extends Omit<Order, StoredOtherwise> {
  /** Follows from its sender and its idempotency key, so that a resend finds the order taken. */
  _id: string;
  businessId: string;
  /** Absent from orders that were stored before shops had tax. */
  taxCents?: number;
  /** The kiosk that took it. */
  screenId?: string;
  /** Absent from a kiosk's. */
  channel?: 'phone';
  /** With which its customer follows it. */
  secret?: string;
  /** For its customer's mail, which is in `locale`. Staff are not shown it. */
  email?: string;
  locale?: string;
  /** The mails that a server has taken it upon itself to send. */
  mailed?: ('placed' | 'ready')[];
  /** When each mail that failed may be tried again. */
  mailAfter?: { placed?: Date; ready?: Date };
  /** The item or poster whose code began it, with the item's title at that moment. */
  advert?: { id: string; title?: string };
  /** Stands for the network that a phone order came from, for the limits. */
  visitor?: string;
  /** Rises with each phone order that its shop takes or brings back. See `lastSerialIn`. */
  serial?: number;
  pickupAt?: Date;
  dueAt?: Date;
  startedAt?: Date;
  /** Staff have taken note that its customer cancelled it. */
  isCancellationSeen?: true;
  /** The shop's own hour when it was placed, or of its slot. */
  hour: number;
  placedAt: Date;
  readyAt: Date | null;
  /** When its status last changed. */
  movedAt: Date;
  /** The idempotency keys of its last few moves. */
  moveKeys?: string[];
  /** How often a weight was entered, corrected or cleared. */
  weighings?: number;
  /** The idempotency key that first claimed each ticket. */
  printKeys?: Partial<Record<TicketKind, string>>;
  /** Its sales summary has it as it is now. Every write that changes its sales unsets this. */
  isSummarised?: true;
}

/** Queries name theirs, since a wrong guess by the planner would read a shop's whole history. */
export const INDEXES = {
  byNumber: { shopId: 1, day: 1, number: 1 },
  byBusiness: { businessId: 1, placedAt: 1, _id: 1 },
  byStatus: { shopId: 1, status: 1, placedAt: 1, _id: 1 },
  byQueue: { shopId: 1, status: 1, pickupAt: 1, placedAt: 1, dueAt: 1, day: 1 },
  byCancellation: { shopId: 1, isCancelledByCustomer: 1, isCancellationSeen: 1, movedAt: 1 },
  byMove: { shopId: 1, status: 1, movedAt: 1 },
  bySerial: { shopId: 1, serial: 1 },
  bySlot: { shopId: 1, pickupAt: 1, status: 1, visitor: 1 },
  byPhone: { shopId: 1, channel: 1, placedAt: 1, visitor: 1 },
  byKiosk: { screenId: 1, placedAt: 1 },
  bySummarised: { isSummarised: 1, businessId: 1 },
} as const;

/** Has only the phone orders whose customer is not yet erased, so a query must ask for those. */
export const WITH_CUSTOMER = {
  index: { placedAt: 1, movedAt: 1 },
  filter: { secret: { $exists: true } },
} as const;

export type OrderModel = Model<OrderRecord>;

export function orderModel(connection: Connection): OrderModel {
  const schema = new Schema<OrderRecord>(
    {
      _id: String,
      businessId: String,
      shopId: String,
      screenId: String,
      day: String,
      hour: Number,
      number: Number,
      status: String,
      movedFrom: String,
      lines: Schema.Types.Mixed,
      name: String,
      channel: String,
      phone: String,
      email: String,
      locale: String,
      mailed: { type: [String], default: undefined },
      mailAfter: Schema.Types.Mixed,
      secret: String,
      advert: Schema.Types.Mixed,
      visitor: String,
      serial: Number,
      pickupAt: Date,
      dueAt: Date,
      startedAt: Date,
      isCancelledByCustomer: Boolean,
      isCancellationSeen: Boolean,
      totalCents: Number,
      taxCents: Number,
      taxes: Schema.Types.Mixed,
      isTaxAdded: Boolean,
      isEstimate: Boolean,
      currency: Schema.Types.Mixed,
      placedAt: Date,
      readyAt: Date,
      movedAt: Date,
      moveKeys: { type: [String], default: undefined },
      printed: { type: [String], default: undefined },
      printKeys: Schema.Types.Mixed,
      weighings: Number,
      isSummarised: Boolean,
    },
    { versionKey: false },
  );
  const { byNumber, bySerial, bySlot, byPhone, byCancellation, ...others } = INDEXES;
  schema.index(byNumber, { unique: true });
  schema.index(bySerial, { unique: true, partialFilterExpression: { serial: { $gt: 0 } } });
  schema.index(bySlot, { partialFilterExpression: { pickupAt: { $exists: true } } });
  schema.index(byPhone, { partialFilterExpression: { channel: 'phone' } });
  schema.index(byCancellation, { partialFilterExpression: { isCancelledByCustomer: true } });
  for (const fields of Object.values(others)) schema.index(fields);
  schema.index(WITH_CUSTOMER.index, { partialFilterExpression: WITH_CUSTOMER.filter });
  return connection.model('Order', schema, ORDERS_COLLECTION);
}

export function lastOrderOf(
  model: OrderModel,
  shopId: string,
  day: string,
): Promise<OrderRecord | null> {
  return model.findOne({ shopId, day }).sort('-number').hint(INDEXES.byNumber).lean().exec();
}

/** The schema leaves out the fields that only the server uses. */
export function toOrder(record: OrderRecord): Order {
  const collected = record.status === 'collected' && { collectedAt: record.movedAt.toISOString() };
  return orderReply.parse({
    ...record,
    id: record._id,
    placedAt: record.placedAt.toISOString(),
    readyAt: record.readyAt?.toISOString() ?? null,
    pickupAt: record.pickupAt?.toISOString(),
    dueAt: record.dueAt?.toISOString(),
    startedAt: record.startedAt?.toISOString(),
    ...collected,
  });
}
