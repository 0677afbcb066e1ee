import { Schema, type Connection, type Model } from 'mongoose';
import type { ShopCalls } from '#shared/calls/call.ts';
import type { Queue } from '#shared/calls/queue.ts';

export const QUEUES_COLLECTION = 'call_queues';

/** A shop has one from when it first uses calls. */
export interface QueueRecord extends Queue, Pick<ShopCalls, 'modes'> {
  /** The shop's id. */
  _id: string;
  businessId: string;
  revision: number;
}

export function queueModel(connection: Connection): Model<QueueRecord> {
  const schema = new Schema<QueueRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      revision: { type: Number, required: true },
      next: String,
      roll: String,
      calls: Schema.Types.Mixed,
      modes: Schema.Types.Mixed,
    },
    { versionKey: false, minimize: false },
  );
  return connection.model('CallQueue', schema, QUEUES_COLLECTION);
}
